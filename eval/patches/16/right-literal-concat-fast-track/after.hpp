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

// Fast track: eight pieces in one step.
template <char... A, char... B, char... C, char... D, char... E, char... F, char... G, char... H, class... Rest>
struct glue<text<A...>, text<B...>, text<C...>, text<D...>, text<E...>, text<F...>, text<G...>, text<H...>, Rest...> {
    using type = typename glue<text<A..., B..., C..., D..., E..., F..., G..., H...>, Rest...>::type;
};
} // namespace detail

template <class... Pieces>
using concat = typename detail::glue<text<>, Pieces...>::type;
} // namespace sqltext
