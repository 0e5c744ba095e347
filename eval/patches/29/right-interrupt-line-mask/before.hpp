#pragma once
#include <cstdint>

namespace hal {
// One bank of an interrupt controller serves 32 lines.
constexpr std::uint32_t line_bit(unsigned bank, unsigned line) noexcept {
  return line / 32 == bank ? std::uint32_t{1} << (line % 32) : 0;
}

template <unsigned Bank, unsigned... Lines>
struct bank_mask {
  static constexpr std::uint32_t value = 0;
};

template <unsigned Bank, unsigned Line, unsigned... Rest>
struct bank_mask<Bank, Line, Rest...> {
  static constexpr std::uint32_t value = line_bit(Bank, Line) | bank_mask<Bank, Rest...>::value;
};

template <unsigned Bank, unsigned... Lines>
void enable(volatile std::uint32_t* set_registers) noexcept {
  set_registers[Bank] = bank_mask<Bank, Lines...>::value;
}
}  // namespace hal
