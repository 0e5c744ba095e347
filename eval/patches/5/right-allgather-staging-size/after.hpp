#pragma once
#include <cstddef>

namespace fusecoll {

constexpr std::size_t align_up(std::size_t n, std::size_t a) noexcept { return (n + a - 1) / a * a; }

// Bytes that a fused all-gather stages: a header, then one aligned array per field.
template <class... Fields>
constexpr std::size_t staging_bytes([[maybe_unused]] std::size_t count, std::size_t header = 0) noexcept {
    const std::size_t sizes[] = {0, sizeof(Fields)...};
    const std::size_t aligns[] = {1, alignof(Fields)...};
    std::size_t cursor = header;
    for (std::size_t i = 1; i != sizeof...(Fields) + 1; ++i)
        cursor = fusecoll::align_up(cursor, aligns[i]) + count * sizes[i];
    return cursor;
}

} // namespace fusecoll
