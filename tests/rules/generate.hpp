//# range_by_halving: seq<(Begin + Ks)...> expand
template <int Begin, int Count> struct span {
    typedef joined<typename span<Begin, Count / 2>::result, typename span<Begin + Count / 2, Count - Count / 2>::result> result;
};
template <int Begin> struct span<Begin, 1> { typedef seq<Begin> result; };
template <int Begin> struct span<Begin, 0> { typedef seq<> result; };
//#
span<3, 20>::result s;
//# repeated_type: typename again<Ks>::type...
template <class T, int N> struct copies { using type = joined<list<T>, typename copies<T, N - 1>::type>; };
template <class T> struct copies<T, 0> { using type = list<>; };
//#
copies<char, 20>::type s;
//# tabulated_through_a_helper: Later{}(Ks)
namespace detail {
template <int N, class F, class Done> struct fill : fill<N - 1, F, joined<seq<F{}(N - 1)>, Done>> {};
template <class F, class Done> struct fill<0, F, Done> { using out = Done; };
}
template <int N, class F> struct table { using type = typename detail::fill<N, F, seq<>>::out; };
//#
table<20, square>::type s;
//# squares
template <int N> struct squares { using type = joined<typename squares<N - 1>::type, seq<(N - 1) * (N - 1)>>; };
template <> struct squares<0> { using type = seq<>; };
//#
squares<20>::type s;
