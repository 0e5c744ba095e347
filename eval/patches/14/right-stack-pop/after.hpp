#pragma once
#include <cstddef>
#include <utility>

namespace forth {

// The types on the operand stack, top first.
template <class... Cells>
struct stack {};

namespace detail {

template <class T>
struct box {};

template <std::size_t>
struct skipped { using type = const void*; };

template <class Indices>
struct skipper;

template <std::size_t... I>
struct skipper<std::index_sequence<I...>> {
    template <class... Kept>
    static stack<Kept...> rest(typename skipped<I>::type..., box<Kept>*...);
};

template <std::size_t N, class Stack>
struct drop;

template <std::size_t N, class... Cells>
struct drop<N, stack<Cells...>> {
    using type = decltype(skipper<std::make_index_sequence<N>>::rest(static_cast<box<Cells>*>(nullptr)...));
};

} // namespace detail

// The stack after N pops. Popping an empty stack leaves it empty.
template <std::size_t N, class Stack>
struct pop;

template <std::size_t N, class... Cells>
struct pop<N, stack<Cells...>> {
    using type = typename detail::drop<(N < sizeof...(Cells) ? N : sizeof...(Cells)), stack<Cells...>>::type;
};

} // namespace forth
