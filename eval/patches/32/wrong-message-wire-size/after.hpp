#pragma once
#include <cstddef>
#include <initializer_list>

namespace wire {

template <class... Fields>
struct group {};

// The bytes that a field, or a group of them, takes on the wire.
template <class Field>
struct size_of {
    static constexpr std::size_t value = sizeof(Field);
};

namespace detail {

constexpr std::size_t sum(std::initializer_list<std::size_t> sizes) {
    std::size_t total = 0;
    for (std::size_t size : sizes) total += size;
    return total;
}

}  // namespace detail

template <class... Fields>
struct size_of<group<Fields...>> {
    static constexpr std::size_t value = detail::sum({sizeof(Fields)...});
};

}  // namespace wire
