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

namespace detail {
template <class T>
struct cell {};
template <std::size_t>
using ignored = const void*;
template <class Indices>
struct skipper;
template <std::size_t... I>
struct skipper<std::index_sequence<I...>> {
    template <class... Kept>
    static stack<Kept...> keep(ignored<I>..., cell<Kept>*...);
};
}  // namespace detail

template <std::size_t N, class Top, class... Below>
struct pop<N, stack<Top, Below...>> {
    using type = decltype(detail::skipper<std::make_index_sequence<(N > sizeof...(Below) ? sizeof...(Below) + 1 : N)>>::keep(
        static_cast<detail::cell<Top>*>(nullptr), static_cast<detail::cell<Below>*>(nullptr)...));
};

template <std::size_t N, class Stack>
using pop_t = typename pop<N, Stack>::type;

}  // namespace forth
