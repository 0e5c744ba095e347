//# accumulator_in_an_enum: enum { result = Total + First + (Rest + ... + 0) };
template <int Total, int... Ns> struct sum { enum { result = Total }; };
template <int Total, int First, int... Rest> struct sum<Total, First, Rest...> {
    enum { result = sum<Total + First, Rest...>::result };
};
//#
int n = sum<0, 5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::result;
//# greatest_through_a_base: constant<int, greatest_flat<
template <int... Ns> struct greatest;
template <int N> struct greatest<N> : num<N> {};
template <int A, int B, int... Ns> struct greatest<A, B, Ns...> : greatest<(A < B ? B : A), Ns...> {};
//#
int n = greatest<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::value;
//# functor_from_the_right: total = Op{}(values[i], total);
template <class Op, class S, int Seed> struct fold { static constexpr int value = Seed; };
template <class Op, int H, int... Ts, int Seed> struct fold<Op, seq<H, Ts...>, Seed> {
    static constexpr int value = Op{}(H, fold<Op, seq<Ts...>, Seed>::value);
};
//#
int n = fold<minus, seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, 1>::value;
//# types: (static_cast<long>(Ts::value) + ... + 0)
template <class L> struct sum;
template <> struct sum<list<>> { static constexpr long total = 0; };
template <class H, class... Ts> struct sum<list<H, Ts...>> { static constexpr long total = sum<list<Ts...>>::total + H::value; };
//#
long n = sum<list<num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>>::total;
//# weighted
template <int... Ns> struct digits { static constexpr long value = 0; };
template <int N, int... Ns> struct digits<N, Ns...> { static constexpr long value = N + 2 * digits<Ns...>::value; };
//#
long n = digits<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::value;
