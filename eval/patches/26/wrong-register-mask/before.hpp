#pragma once
#include <cstddef>
#include <cstdint>

namespace regs {

template <unsigned Shift, unsigned Width>
struct field
{
    static_assert(Width > 0 && Shift + Width <= 64, "the field must fit the register");
    static constexpr std::uint64_t mask = (~std::uint64_t{0} >> (64 - Width)) << Shift;
};

// The bits that any of the fields covers.
template <class... Fields>
struct used_bits
{
    static constexpr std::uint64_t value = 0;
};

template <class F, class... Fields>
struct used_bits<F, Fields...>
{
    static constexpr std::uint64_t value = F::mask | used_bits<Fields...>::value;
};

} // namespace regs
