#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wire {

struct Packet {
    unsigned char bytes[4096] = {};
    std::size_t size = 0;

    template <class T>
    void put(const T& field) {
        static_assert(std::is_integral_v<T> || std::is_enum_v<T>, "only scalars go on the wire");
        const auto bits = static_cast<std::uint64_t>(field);
        for (std::size_t i = 0; i < sizeof(T) && i < 8 && size < sizeof bytes; ++i)
            bytes[size++] = static_cast<unsigned char>(bits >> (8 * i));
    }

    void write() {}

    // Appends the fields in order, each little-endian.
    template <class T, class... Rest>
    void write(const T& field, const Rest&... rest) {
        put(field);
        const int in_order[] = {0, (put(rest), 0)...};
        static_cast<void>(in_order);
    }
};

} // namespace wire
