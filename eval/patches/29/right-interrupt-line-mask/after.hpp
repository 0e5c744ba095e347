#pragma once
#include <cstdint>

namespace hal {
// One bank of an interrupt controller serves 32 lines.
constexpr std::uint32_t line_bit(unsigned bank, unsigned line) noexcept {
  return line / 32 == bank ? std::uint32_t{1} << (line % 32) : 0;
}

template <unsigned Bank, unsigned... Lines>
struct bank_mask {
  static constexpr std::uint32_t value = [] {
    const std::uint32_t bits[] = {0u, line_bit(Bank, Lines)...};
    std::uint32_t mask = 0;
    for (std::uint32_t b : bits) mask |= b;
    return mask;
  }();
};

template <unsigned Bank, unsigned... Lines>
void enable(volatile std::uint32_t* set_registers) noexcept {
  set_registers[Bank] = bank_mask<Bank, Lines...>::value;
}
}  // namespace hal
