//# upwards: (f(num<I + Ks>{})) | std::make_integer_sequence<int, N - I>
template <int I, int N> struct unroll {
    template <class F> static void run(F&& f) {
        f(num<I>{});
        unroll<I + 1, N>::run(f);
    }
};
template <int N> struct unroll<N, N> { template <class F> static void run(F&&) {} };
//#
void f() { unroll<2, 12>::run([](auto i) { emit(i); }); }
//# deepest_first: (f(num<(1 + Ks) - 1>{}))
template <int N> struct times {
    template <class F> static void apply(F& f) {
        times<N - 1>::apply(f);
        f(num<N - 1>{});
    }
};
template <> struct times<0> { template <class F> static void apply(F&) {} };
//#
void f() { auto send = [](auto i) { emit(i); }; times<10>::apply(send); }
//# function: walk_expand<I, N, F>(f, std::make_integer_sequence<int, N - I>{});
template <int I, int N, class F> void walk(F&& f) {
    if constexpr (I < N) {
        f(num<I>{});
        walk<I + 1, N>(f);
    }
}
//#
void f() { walk<0, 10>([](auto i) { emit(i); }); }
//# down_to_a_name_with_a_zero: (f(num<N0 + 1 + Ks>{}))
template <int I, int N0, class F> void climb(F&& f) {
    if constexpr (I > N0) {
        climb<I - 1, N0>(f);
        f(num<I>{});
    }
}
//#
void f() { climb<12, 2>([](auto i) { emit(i); }); }
//# base_case_acts
template <int N> struct times {
    template <class F> static void apply(F& f) { f(num<N>{}); times<N - 1>::apply(f); }
};
template <> struct times<0> { template <class F> static void apply(F&) { finish(); } };
//#
void f() { auto send = [](auto i) { emit(i); }; times<10>::apply(send); }
//# copies_its_functor
template <int N> struct times {
    template <class F> static void apply(F f) { f(num<N>{}); times<N - 1>::apply(f); }
};
template <> struct times<0> { template <class F> static void apply(F) {} };
//#
void f() { times<10>::apply([](auto i) { emit(i); }); }
