#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace swarm {
namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t to) { return (n + to - 1) / to * to; }

struct slot { std::size_t size, align; };

constexpr std::size_t place(std::initializer_list<slot> slots) {
    std::size_t end = 0, align = 1;
    for (const slot& s : slots) {
        end = round_up(end, s.align) + s.size;
        if (s.align > align) align = s.align;
    }
    return round_up(end, align);
}
} // namespace detail

// Bytes from one particle to the next, with the fields laid out as in a C struct.
template <class... Fields>
struct record_size
    : std::integral_constant<std::size_t, detail::place({detail::slot{sizeof(Fields), alignof(Fields)}...})> {};

template <class... Fields>
constexpr std::size_t halo_bytes(std::size_t particles) {
    return particles * record_size<Fields...>::value;
}

} // namespace swarm
