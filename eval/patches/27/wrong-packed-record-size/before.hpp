#pragma once

#include <cstddef>
#include <type_traits>

namespace layout {

constexpr std::size_t round_up(std::size_t n, std::size_t to) noexcept {
    return (n + to - 1) / to * to;
}

namespace detail {

template <std::size_t Offset, class... Fields>
inline constexpr std::size_t end_from = Offset;

template <std::size_t Offset, class F, class... Rest>
inline constexpr std::size_t end_from<Offset, F, Rest...> =
    end_from<(std::is_empty<F>::value ? Offset : round_up(Offset, alignof(F)) + sizeof(F)), Rest...>;

} // namespace detail

// Bytes up to the end of the last field. Empty fields take no room.
template <class... Fields>
inline constexpr std::size_t record_size = detail::end_from<0, Fields...>;

} // namespace layout
