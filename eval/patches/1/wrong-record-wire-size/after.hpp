#pragma once
#include <cstddef>

namespace flat {

// How a field is laid out on the wire. May be specialised.
template <class T>
struct wire_traits {
    static constexpr std::size_t size = sizeof(T);
    static constexpr std::size_t align = alignof(T);
};

namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t to) { return (n + to - 1) / to * to; }

struct slot {
    std::size_t size, align;
};

constexpr std::size_t place(const slot* slots, std::size_t count) {
    std::size_t offset = 0;
    for (std::size_t i = 0; i < count; ++i)
        offset = round_up(offset, slots[i].align) + slots[i].size;
    return offset;
}

template <class... Fields>
struct end_of {
    static constexpr slot slots[] = {slot{wire_traits<Fields>::size, alignof(Fields)}..., slot{0, 1}};
    static constexpr std::size_t value = detail::place(slots, sizeof...(Fields));
};
}  // namespace detail

// The bytes that a record takes, with padding between its fields and none after them.
template <class... Fields>
inline constexpr std::size_t record_size = detail::end_of<Fields...>::value;

}  // namespace flat
