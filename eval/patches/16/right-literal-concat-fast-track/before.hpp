#pragma once

namespace sqltext {
// A piece of a statement, known at compile time.
template <char... Cs>
struct text {
    static constexpr unsigned length = sizeof...(Cs);
    static constexpr char c_str[sizeof...(Cs) + 1] = {Cs..., '\0'};
};

namespace detail {
template <class... Pieces>
struct glue;

template <char... A>
struct glue<text<A...>> { using type = text<A...>; };

template <char... A, char... B, class... Rest>
struct glue<text<A...>, text<B...>, Rest...> {
    using type = typename glue<text<A..., B...>, Rest...>::type;
};
} // namespace detail

template <class... Pieces>
using concat = typename detail::glue<text<>, Pieces...>::type;
} // namespace sqltext
