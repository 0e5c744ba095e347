#pragma once
#include <cstddef>
#include <utility>

namespace forth {

template <class... Cells>
struct stack {};

// The stack without its top N cells; empty if it has fewer.
template <std::size_t N, class Stack>
struct pop;

template <std::size_t N>
struct pop<N, stack<>> {
    using type = stack<>;
};

template <class Top, class... Below>
struct pop<0, stack<Top, Below...>> {
    using type = stack<Top, Below...>;
};

template <std::size_t N, class Top, class... Below>
struct pop<N, stack<Top, Below...>> {
    using type = typename pop<N - 1, stack<Below...>>::type;
};

template <std::size_t N, class Stack>
using pop_t = typename pop<N, Stack>::type;

}  // namespace forth
