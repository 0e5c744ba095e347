#pragma once
#include <cstddef>
#include <cstring>
#include <type_traits>

namespace ringcomm {

struct send_buffer {
    unsigned char* data;
    std::size_t used;
};

// Appends the wire form of one field.
template <class T>
[[gnu::always_inline]] inline void encode(send_buffer& buf, const T& field) {
    static_assert(std::is_trivially_copyable_v<T>, "no wire form for this type");
    std::memcpy(buf.data + buf.used, &field, sizeof(T));
    buf.used += sizeof(T);
}

// Packs the fields of one broadcast, and returns the bytes now in the buffer.
template <class... Fields>
[[gnu::always_inline]] inline std::size_t pack(send_buffer& buf, const Fields&... fields) {
    [[maybe_unused]] const int each[] = {0, (static_cast<void>(ringcomm::encode(buf, fields)), 0)...};
    return buf.used;
}

} // namespace ringcomm
