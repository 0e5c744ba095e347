#pragma once
#include <cstddef>
#include <utility>

namespace forth {

// The types on the operand stack, top first.
template <class... Cells>
struct stack {};

namespace detail {

template <std::size_t N, class Stack>
struct drop;

template <class... Cells>
struct drop<0, stack<Cells...>> { using type = stack<Cells...>; };

template <class Top, class... Below>
struct drop<0, stack<Top, Below...>> { using type = stack<Top, Below...>; };

template <std::size_t N, class Top, class... Below>
struct drop<N, stack<Top, Below...>> { using type = typename drop<N - 1, stack<Below...>>::type; };

} // namespace detail

// The stack after N pops. Popping an empty stack leaves it empty.
template <std::size_t N, class Stack>
struct pop;

template <std::size_t N, class... Cells>
struct pop<N, stack<Cells...>> {
    using type = typename detail::drop<(N < sizeof...(Cells) ? N : sizeof...(Cells)), stack<Cells...>>::type;
};

} // namespace forth
