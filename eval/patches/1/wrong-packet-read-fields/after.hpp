#pragma once
#include <cstddef>
#include <cstring>
#include <type_traits>

namespace packet {

struct reader {
    const unsigned char* data;
    std::size_t size;
    std::size_t pos = 0;
};

template <class T>
bool read(reader& r, T& out) {
    static_assert(std::is_trivially_copyable_v<T>, "fields are plain data");
    if (r.size - r.pos < sizeof(T)) return false;
    std::memcpy(&out, r.data + r.pos, sizeof(T));
    r.pos += sizeof(T);
    return true;
}

// Reads the fields in order. Returns whether all of them were there.
inline bool read_fields(reader&) { return true; }

template <class Head, class... Tail>
bool read_fields(reader& r, Head& head, Tail&... tail) {
    const bool results[] = {packet::read(r, head), packet::read(r, tail)...};
    for (bool ok : results)
        if (!ok) return false;
    return true;
}

}  // namespace packet
