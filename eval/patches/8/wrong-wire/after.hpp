#pragma once
#include <cstddef>
#include <cstring>

namespace wire {

struct Buffer {
    unsigned char bytes[512];
    std::size_t size = 0;
    void put(const void* p, std::size_t n) {
        std::memcpy(bytes + size, p, n);
        size += n;
    }
};

// By default a field is sent as its bytes.
template <class T>
void encode(Buffer& out, const T& value) {
    out.put(&value, sizeof value);
}

inline void write_fields(Buffer&) {}

template <class... Ts>
void write_fields(Buffer& out, const Ts&... fields) {
    (wire::encode(out, fields), ...);
}

} // namespace wire
