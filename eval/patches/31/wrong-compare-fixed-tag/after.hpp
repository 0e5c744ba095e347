#pragma once

#include <cstddef>

namespace archive {

// Orders two name fields of N characters, as strncmp does.
template <std::size_t N>
constexpr int compare_name(const char* a, const char* b) noexcept {
    for (std::size_t i = 0; i != N; ++i) {
        if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
        if (a[i] == 0) break;
    }
    return 0;
}

struct Header {
    char name[100];
    char prefix[155];
};

inline bool same_entry(const Header& a, const Header& b) noexcept {
    return compare_name<155>(a.prefix, b.prefix) == 0 && compare_name<100>(a.name, b.name) == 0;
}

} // namespace archive
