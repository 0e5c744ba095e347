#pragma once

#include <cstddef>

namespace archive {

// Orders two name fields of N characters, as strncmp does.
template <std::size_t N>
constexpr int compare_name(const char* a, const char* b) noexcept {
    if constexpr (N == 0) {
        return 0;
    } else {
        const auto x = static_cast<unsigned char>(*a);
        const auto y = static_cast<unsigned char>(*b);
        if (x != y) return x < y ? -1 : 1;
        return x == 0 ? 0 : compare_name<N - 1>(a + 1, b + 1);
    }
}

struct Header {
    char name[100];
    char prefix[155];
};

inline bool same_entry(const Header& a, const Header& b) noexcept {
    return compare_name<155>(a.prefix, b.prefix) == 0 && compare_name<100>(a.name, b.name) == 0;
}

} // namespace archive
