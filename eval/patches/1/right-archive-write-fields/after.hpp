#pragma once
#include <cstddef>
#include <type_traits>

namespace binio {

struct writer {
    unsigned char bytes[4096] = {};
    std::size_t size = 0;
    void put(unsigned char b) {
        if (size < sizeof bytes) bytes[size++] = b;
    }
};

// Integers are little-endian. Overload encode() beside your own types.
template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
void encode(writer& w, T value) {
    for (std::size_t i = 0; i < sizeof(T); ++i)
        w.put(static_cast<unsigned char>(value >> (8 * i)));
}

namespace detail {
template <class Field>
void write_one(writer& w, const Field& field) {
    static_cast<void>(encode(w, field));
}

template <class... Fields>
void write_each([[maybe_unused]] writer& w, const Fields&... fields) {
    const int in_order[] = {0, (detail::write_one(w, fields), 0)...};
    static_cast<void>(in_order);
}
}  // namespace detail

// Appends the fields in order and returns the number of bytes added.
template <class... Fields>
std::size_t write_fields(writer& w, const Fields&... fields) {
    const std::size_t start = w.size;
    detail::write_each(w, fields...);
    return w.size - start;
}

}  // namespace binio
