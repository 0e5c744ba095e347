//# runs: i == 0 || items[i] != items[out.at[out.size - 1]]
template <class S> struct dedupe { using type = S; };
template <int A, int B, int... Ts> struct dedupe<seq<A, B, Ts...>> {
    using type = joined<typename choose<A == B, seq<>, seq<A>>::type, typename dedupe<seq<B, Ts...>>::type>;
};
//#
dedupe<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>>::type s;
//# types_keeping_the_last: int same = count - 1;
template <class... Ts> struct distinct { using result = list<>; };
template <class H, class... Ts> struct distinct<H, Ts...> {
    using rest = typename distinct<Ts...>::result;
    using result = typename choose<(same<H, Ts>::value || ...), rest, joined<list<H>, rest>>::type;
};
//#
distinct<num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>::result s;
//# loners
template <class S> struct dedupe { using type = S; };
template <int A, int B, int... Ts> struct dedupe<seq<A, B, Ts...>> {
    using type = typename choose<A == B, typename dedupe<seq<Ts...>>::type, joined<seq<A>, typename dedupe<seq<B, Ts...>>::type>>::type;
};
//#
dedupe<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>>::type s;
