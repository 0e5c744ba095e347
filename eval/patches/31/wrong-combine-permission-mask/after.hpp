#pragma once

#include <cstddef>
#include <cstdint>

namespace acl {

enum Permission : std::uint64_t {
    read = 1,
    write = 2,
    execute = 4,
};

// The union of the permission bits.
template <std::uint64_t... Bits>
inline constexpr std::uint64_t mask_v = (Bits | ... | std::uint64_t{0});

template <std::uint64_t... Bits>
constexpr bool allows(std::uint64_t granted) noexcept {
    return (granted & mask_v<Bits...>) == mask_v<Bits...>;
}

} // namespace acl
