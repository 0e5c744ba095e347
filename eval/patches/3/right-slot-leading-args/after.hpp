#pragma once
#include <cstddef>
#include <utility>

namespace quill {

template <class... Args>
struct arg_list {
    static constexpr std::size_t size = sizeof...(Args);
};

namespace detail {
template <class Indices, class... Args>
struct pick;

template <std::size_t... I, class... Args>
struct pick<std::index_sequence<I...>, Args...> {
    using type = arg_list<__type_pack_element<I, Args...>...>;
};

template <std::size_t N, class In>
struct take;

template <std::size_t N, class... Args>
struct take<N, arg_list<Args...>> {
    using type = typename pick<
        std::make_index_sequence<(N < sizeof...(Args) ? N : sizeof...(Args))>, Args...>::type;
};
}  // namespace detail

// A slot may take fewer arguments than its signal sends: these are the ones it gets.
// An arity beyond the signal's gives them all.
template <std::size_t Arity, class SignalArgs>
using leading_args_t = typename detail::take<Arity, SignalArgs>::type;

}  // namespace quill
