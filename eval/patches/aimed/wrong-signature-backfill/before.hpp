#pragma once
#include <cstddef>

namespace ffi {

inline constexpr std::size_t word = 8;
inline constexpr std::size_t registers = 6;

namespace detail {
template <std::size_t Free, class... Args>
struct spill {
    static constexpr std::size_t value = 0;
};

template <std::size_t Free, class A, class... Args>
struct spill<Free, A, Args...> {
    static constexpr std::size_t need = (sizeof(A) + word - 1) / word;
    static constexpr bool fits = need <= Free;
    static constexpr std::size_t value = (fits ? 0 : need) + spill<(fits ? Free - need : Free), Args...>::value;
};
}  // namespace detail

// How many words of stack a call needs for the arguments that do not fit in registers.
template <class Signature>
struct stack_words;

template <class R, class... Args>
struct stack_words<R(Args...)> {
    static constexpr std::size_t value = detail::spill<registers, Args...>::value;
};

}  // namespace ffi
