#pragma once
#include <cstddef>

namespace ffi {

inline constexpr std::size_t word = 8;
inline constexpr std::size_t registers = 6;

namespace detail {
template <class... Args>
constexpr std::size_t spilled() {
    const std::size_t need[] = {((sizeof(Args) + word - 1) / word)..., 0};
    std::size_t i = 0, left = registers, stack = 0;
    for (; i != sizeof...(Args) && need[i] <= left; ++i) left -= need[i];
    for (; i != sizeof...(Args); ++i) stack += need[i];
    return stack;
}
}  // namespace detail

// How many words of stack a call needs for the arguments that do not fit in registers.
template <class Signature>
struct stack_words;

template <class R, class... Args>
struct stack_words<R(Args...)> {
    static constexpr std::size_t value = detail::spilled<Args...>();
};

}  // namespace ffi
