#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace layout {

namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }
template <class... Ts>
constexpr std::size_t end_from(std::size_t at) {
    const std::size_t sizes[] = {0, sizeof(Ts)...};
    const std::size_t aligns[] = {1, alignof(Ts)...};
    for (std::size_t i = 1; i <= sizeof...(Ts); ++i) at = detail::round_up(at, aligns[i]) + sizes[i];
    return at;
}
template <std::size_t At, class... Ts>
struct place { static constexpr std::size_t end = detail::end_from<Ts...>(At); };
}  // namespace detail

// One past the last byte of the fields, laid out in order with natural alignment.
template <class... Fields>
inline constexpr std::size_t extent = detail::place<0, Fields...>::end;

}  // namespace layout
