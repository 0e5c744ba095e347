#pragma once

namespace uart {

constexpr unsigned check_byte(unsigned opcode) {
  return ((opcode ^ (opcode >> 4)) * 29u + 0x5au) & 0xffu;
}

// A command as it goes on the line: opcode in the high byte, check in the low one.
template <unsigned Opcode>
struct command {
  static_assert(Opcode <= 0xffu, "an opcode is one byte");

  static constexpr unsigned word = Opcode << 8 | check_byte(Opcode);
  static constexpr bool expects_reply = (Opcode & 0x80u) != 0;
};

constexpr bool intact(unsigned word) {
  return (word & 0xffu) == check_byte(word >> 8);
}

}  // namespace uart
