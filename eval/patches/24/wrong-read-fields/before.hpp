#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace scan {

struct cursor {
    const char* at;
    // Reads one decimal number, after any spaces. Leaves out alone on failure.
    template <class T>
    bool number(T& out) {
        while (*at == ' ') ++at;
        if (*at < '0' || *at > '9') {
            while (*at && *at != ' ') ++at;
            return false;
        }
        T v = 0;
        while (*at >= '0' && *at <= '9') v = static_cast<T>(v * 10 + (*at++ - '0'));
        out = v;
        return true;
    }
};

// Reads the fields in order; true if all were read.
template <class T, class... Rest>
bool read_fields(cursor& in, T& first, Rest&... rest) {
    if (!in.number(first)) return false;
    if constexpr (sizeof...(Rest) == 0) {
        return true;
    } else {
        return scan::read_fields(in, rest...);
    }
}

}  // namespace scan
