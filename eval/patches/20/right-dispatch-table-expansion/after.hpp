#pragma once
#include <cstddef>

namespace opcodes {
template <class... Ops>
struct instruction_set {};

// An instruction is a type with a `static constexpr int code`.
namespace detail {
template <class Op>
constexpr int code_of = Op::code;
} // namespace detail

// The position of the first instruction with this code, or the size of the set.
constexpr std::size_t slot_of(instruction_set<>, int) noexcept
{
    return 0;
}

template <class Op, class... Rest>
constexpr std::size_t slot_of(instruction_set<Op, Rest...>, int code) noexcept
{
    const int codes[] = {detail::code_of<Op>, detail::code_of<Rest>...};
    std::size_t slot = 0;
    while (slot != 1 + sizeof...(Rest) && codes[slot] != code) ++slot;
    return slot;
}
} // namespace opcodes
