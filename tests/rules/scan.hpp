//# exclusive_sums: out.at[i] = total; | total = total + items[i];
template <int Start, int... Ns> struct offsets { using type = seq<>; };
template <int Start, int N, int... Ns> struct offsets<Start, N, Ns...> {
    using type = joined<seq<Start>, typename offsets<Start + N, Ns...>::type>;
};
//#
offsets<0, 5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::type s;
//# functor_from_the_back: total = Op{}(items[i], total);
template <class S, class Op, int Seed> struct totals { using result = seq<>; };
template <int H, int... Ts, class Op, int Seed> struct totals<seq<H, Ts...>, Op, Seed> {
    using tail = typename totals<seq<Ts...>, Op, Seed>::result;
    using result = joined<seq<Op{}(H, sizeof...(Ts) ? tail::at(0) : Seed)>, tail>;
};
//#
totals<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, minus, 1>::result s;
//# differences
template <int Last, int... Ns> struct steps { using type = seq<>; };
template <int Last, int N, int... Ns> struct steps<Last, N, Ns...> { using type = joined<seq<N - Last>, typename steps<N, Ns...>::type>; };
//#
steps<0, 5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::type s;
