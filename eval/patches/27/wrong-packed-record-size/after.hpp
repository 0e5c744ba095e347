#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace layout {

constexpr std::size_t round_up(std::size_t n, std::size_t to) noexcept {
    return (n + to - 1) / to * to;
}

namespace detail {

struct field {
    std::size_t size;
    std::size_t align;
};

constexpr std::size_t end_of(std::initializer_list<field> fields) noexcept {
    std::size_t offset = 0;
    for (const field& f : fields) offset = round_up(offset, f.align) + f.size;
    return offset;
}

} // namespace detail

// Bytes up to the end of the last field. Empty fields take no room.
template <class... Fields>
inline constexpr std::size_t record_size =
    detail::end_of({detail::field{std::is_empty<Fields>::value ? 0 : sizeof(Fields), alignof(Fields)}...});

} // namespace layout
