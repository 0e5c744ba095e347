#include <type_traits>

#include "command.hpp"

using uart::command;
static_assert(command<0>::word == 0x005a && command<1>::word == 0x0177 && command<255>::word == 0xff8a, "");
static_assert(!command<0x7f>::expects_reply && command<0x80>::expects_reply, "");
static_assert(uart::intact(command<0x42>::word) && !uart::intact(command<0x42>::word ^ 1), "");
static_assert(std::is_same<decltype(command<3>::word), const unsigned>::value, "");
static_assert(std::is_same<decltype(command<3>::expects_reply), const bool>::value, "");
static_assert(std::is_empty<command<3>>::value, "");

#ifdef MUST_FAIL_WIDE_OPCODE
command<256> bad;
#endif
