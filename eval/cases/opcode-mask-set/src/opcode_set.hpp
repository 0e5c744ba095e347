#pragma once

namespace isa {

using mask_t = unsigned long long;

// A set of the 64 primary opcodes. An opcode may be listed more than once.
template <unsigned... Codes>
struct opcode_set {
    static_assert(((Codes < 64) && ...), "not a primary opcode");

    static constexpr mask_t mask = (mask_t{0} | ... | (mask_t{1} << Codes % 64));
    static constexpr unsigned listed = sizeof...(Codes);
};

constexpr bool contains(mask_t mask, unsigned code) noexcept {
    return code < 64 && (mask >> code & 1) != 0;
}

} // namespace isa
