#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

namespace binlog {

struct record {
    unsigned char bytes[2048];
    std::size_t size = 0;

    template <class T>
    void put(const T& v) {
        static_assert(std::is_trivially_copyable_v<T>, "fields are copied bytewise");
        if (size + sizeof(T) > sizeof bytes)
            return;
        std::memcpy(bytes + size, &v, sizeof(T));
        size += sizeof(T);
    }
};

inline void write(record&) {}

// Stores the bytes of each field.
template <class Field, class... Fields>
void write(record& r, const Field& field, const Fields&... fields) {
    r.put(field);
    const int in_order[] = {0, (r.put<std::decay_t<const Fields>>(fields), 0)...};
    static_cast<void>(in_order);
}

} // namespace binlog
