#include <utility>

#include "command.hpp"

template <unsigned... Op>
static unsigned encode(unsigned opcode, std::integer_sequence<unsigned, Op...>) {
  static constexpr unsigned words[] = {uart::command<Op>::word...};
  return words[opcode % sizeof...(Op)];
}

unsigned word_for(unsigned opcode) { return encode(opcode, std::make_integer_sequence<unsigned, 240>{}); }

bool is_status_request(unsigned word) { return uart::intact(word) && word == uart::command<0x81>::word; }
