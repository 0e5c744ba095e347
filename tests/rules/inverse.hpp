//# by_searching: out.at[i] = found;
namespace detail {
template <int V, int... Ns> struct where : num<0> {};
template <int V, int H, int... Ts> struct where<V, H, Ts...> : num<V == H ? 0 : 1 + where<V, Ts...>::value> {};
template <class Ks, int... Ns> struct invert;
template <int... Ks, int... Ns> struct invert<seq<Ks...>, Ns...> { using type = seq<where<Ks, Ns...>::value...>; };
}
template <class S> struct inverse;
template <int... Ns> struct inverse<seq<Ns...>> : detail::invert<typename upto<sizeof...(Ns)>::type, Ns...> {};
//#
inverse<seq<5, 11, 4, 1, 10, 2, 7, 6, 0, 8, 3, 9>>::type s;
//# by_writing: out.at[target] = i;
template <class S> struct inverse {
    template <class Done, int Place, int V, class Ks> struct put;
    template <class Done, int Place, int V, int... Ks> struct put<Done, Place, V, seq<Ks...>> {
        static_assert(Place >= 0 && Place < S::size);
        using type = seq<(Ks == Place ? V : Done::at(Ks))...>;
    };
    template <int... Ks> static seq<Ks * 0 ...> zeros(seq<Ks...>);
    template <int I, class Done> struct from : from<I + 1, typename put<Done, S::at(I), I, typename upto<S::size>::type>::type> {};
    template <class Done> struct from<S::size, Done> { using type = Done; };
    using map = typename from<0, decltype(zeros(typename upto<S::size>::type{}))>::type;
};
//#
inverse<seq<5, 11, 4, 1, 10, 2, 7, 6, 0, 8, 3, 9>>::map s;
//# composed_with_itself
template <class S, class Left = S> struct twice { using type = seq<>; };
template <class S, int H, int... Ts> struct twice<S, seq<H, Ts...>> { using type = joined<seq<S::at(H)>, typename twice<S, seq<Ts...>>::type>; };
//#
twice<seq<5, 11, 4, 1, 10, 2, 7, 6, 0, 8, 3, 9>>::type s;
