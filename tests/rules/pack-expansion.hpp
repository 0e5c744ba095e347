//# gathered: seq<Ks..., Is...> expand(std::integer_sequence<int
template <int N, int... Is> struct make : make<N - 1, N - 1, Is...> {};
template <int... Is> struct make<0, Is...> { using type = seq<Is...>; };
//#
make<250>::type s;
//# as_a_base: struct make : make_expand<std::make_integer_sequence<int, N>, N, Is...>::type
template <int N, int... Is> struct make : make<N - 1, N - 1, Is...> {};
template <int... Is> struct make<0, Is...> : seq<Is...> {};
//#
make<12> s;
//# halving_with_a_functor: static seq<(F{}(From + Ks))...> expand
template <int From, int N, class F> struct table {
    static constexpr int half = N / 2;
    using result = joined<typename table<From, half, F>::result, typename table<From + half, N - half, F>::result>;
};
template <int I, class G> struct table<I, 1, G> { using result = seq<G{}(I)>; };
template <int I, class G> struct table<I, 0, G> { using result = seq<>; };
//#
table<1, 9, square>::result s;
//# step_of_two
template <int N, int... Is> struct make : make<N - 2, N - 1, Is...> {};
template <int... Is> struct make<0, Is...> { using type = seq<Is...>; };
//#
make<12>::type s;
