//# insertion_with_a_comparator: An insertion sort
namespace detail {
template <int V, class S, class Less> struct insert { using type = seq<V>; };
template <int V, int H, int... Ts, class Less> struct insert<V, seq<H, Ts...>, Less> {
    using type = typename choose<Less{}(H, V), joined<seq<H>, typename insert<V, seq<Ts...>, Less>::type>, seq<V, H, Ts...>>::type;
};
}
template <class S, class Less> struct sort { using type = seq<>; };
template <int H, int... Ts, class Less> struct sort<seq<H, Ts...>, Less> : detail::insert<H, typename sort<seq<Ts...>, Less>::type, Less> {};
//#
sort<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, by_tens>::type s;
//# merging_ties_from_the_right: A merge sort
namespace detail {
template <class A, class B, class Less> struct merge { using type = joined<A, B>; };
template <int A, int... As, int B, int... Bs, class Less> struct merge<seq<A, As...>, seq<B, Bs...>, Less> {
    static constexpr bool left = Less{}(A, B);
    using next = typename choose<left, merge<seq<As...>, seq<B, Bs...>, Less>, merge<seq<A, As...>, seq<Bs...>, Less>>::type;
    using type = joined<seq<left ? A : B>, typename next::type>;
};
template <class S, int From, class Ks> struct slice;
template <class S, int From, int... Ks> struct slice<S, From, seq<Ks...>> { using type = seq<S::at(From + Ks)...>; };
template <class S, int From, int N> using part = typename slice<S, From, typename upto<N>::type>::type;
}
template <class S, class Less> struct sort {
    using low = typename sort<detail::part<S, 0, S::size / 2>, Less>::sorted;
    using high = typename sort<detail::part<S, S::size / 2, S::size - S::size / 2>, Less>::sorted;
    using sorted = typename detail::merge<low, high, Less>::type;
};
template <int V, class Less> struct sort<seq<V>, Less> { using sorted = seq<V>; };
template <class Less> struct sort<seq<>, Less> { using sorted = seq<>; };
//#
sort<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, by_tens>::sorted s;
//# only_pairs_ask_the_comparator: (count > 2)
namespace detail {
template <class A, class B> struct merge { using type = joined<A, B>; };
template <int A, int... As, int B, int... Bs> struct merge<seq<A, As...>, seq<B, Bs...>> {
    using next = typename choose<(A < B), merge<seq<As...>, seq<B, Bs...>>, merge<seq<A, As...>, seq<Bs...>>>::type;
    using type = joined<seq<(A < B) ? A : B>, typename next::type>;
};
template <class S, int From, class Ks> struct slice;
template <class S, int From, int... Ks> struct slice<S, From, seq<Ks...>> { using type = seq<S::at(From + Ks)...>; };
template <class S, int From, int N> using part = typename slice<S, From, typename upto<N>::type>::type;
}
template <class S, class Less> struct sort {
    using low = typename sort<detail::part<S, 0, S::size / 2>, Less>::sorted;
    using high = typename sort<detail::part<S, S::size / 2, S::size - S::size / 2>, Less>::sorted;
    using sorted = typename detail::merge<low, high>::type;
};
template <int A, int B, class Less> struct sort<seq<A, B>, Less> {
    using sorted = typename choose<Less{}(A, B), seq<A, B>, seq<B, A>>::type;
};
template <int V, class Less> struct sort<seq<V>, Less> { using sorted = seq<V>; };
template <class Less> struct sort<seq<>, Less> { using sorted = seq<>; };
//#
sort<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, by_tens>::sorted s;
//# types: struct compared
namespace detail {
template <template <class, class> class Less, class T, class L> struct insert { using type = list<T>; };
template <template <class, class> class Less, class T, class H, class... Ts> struct insert<Less, T, list<H, Ts...>> {
    using type = typename choose<Less<H, T>::value, joined<list<H>, typename insert<Less, T, list<Ts...>>::type>, list<T, H, Ts...>>::type;
};
}
template <template <class, class> class Less, class... Ts> struct sort { using type = list<>; };
template <template <class, class> class Less, class H, class... Ts> struct sort<Less, H, Ts...> {
    using type = typename detail::insert<Less, H, typename sort<Less, Ts...>::type>::type;
};
//#
sort<tens_less, num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>::type s;
//# one_pass
template <class S> struct sort { using type = S; };
template <int A, int B, int... Ts> struct sort<seq<A, B, Ts...>> {
    using type = joined<seq<(A < B ? A : B)>, typename sort<seq<(A < B ? B : A), Ts...>>::type>;
};
//#
sort<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>>::type s;
