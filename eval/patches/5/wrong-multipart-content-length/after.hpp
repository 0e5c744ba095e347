#pragma once
#include <cstddef>
#include <cstdint>

namespace ferry {

inline constexpr std::size_t max_parts = 128;

// A body part is anything with a size() in bytes.
struct text_part {
    const char* data;
    std::size_t length;
    constexpr std::size_t size() const { return length; }
};

// The Content-Length of a body that is made of these parts.
template <class... Parts>
constexpr std::uint64_t content_length(const Parts&... parts) {
    static_assert(sizeof...(Parts) <= max_parts, "too many parts for one gathered write");
    return (parts.size() + ... + 0);
}

}  // namespace ferry
