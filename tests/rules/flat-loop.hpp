//# two_deep: repeat<M * N>{}([&](auto i_j) { | auto i = num<decltype(i_j)::value / N>{}; | auto j = num<decltype(i_j)::value % N>{};
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F> constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int M, int N> void send(const int* from) {
    repeat<M>{}([&](auto i) {
        repeat<N>{}([&](auto j) {
            // Row by row.
            emit(from[i * 16 + j]);
        });
    });
}
//#
void f(const int* p) { send<8, 2>(p); send<4, 4>(p); }
//# three_deep_with_a_range: range<0, 2 * (N + 1) * 2, 1>::run | auto y = std::integral_constant<int, decltype(x_y_z)::value / 2 % (N + 1)>{};
template <int First, int Last, int Step> struct range {
    template <class F, int... Is> static constexpr void all(F& f, std::integer_sequence<int, Is...>) {
        const int order[] = {0, (static_cast<void>(f(std::integral_constant<int, First + Is * Step>{})), 0)...};
        (void)order;
        (void)f;
    }
    template <class F> static constexpr void run(F f) { all(f, std::make_integer_sequence<int, (Last - First) / Step>{}); }
};
template <int N> void send() {
    range<0, 2, 1>::run([&](auto x) { range<0, N + 1, 1>::run([&](auto y) { range<0, 2, 1>::run([&](auto z) { emit(x * 100 + y * 10 + z); }); }); });
}
//#
void f() { send<3>(); }
//# triangle
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F> constexpr void operator()([[maybe_unused]] F f) const { (static_cast<void>(f(num<Is>{})), ...); }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> void send() { repeat<N>{}([&](auto i) { repeat<decltype(i)::value>{}([&](auto j) { emit(j); }); }); }
//#
void f() { send<6>(); }
//# ends_each_row
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F> constexpr void operator()(F f) const { (static_cast<void>(f(num<Is>{})), ...); }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> void send() { repeat<N>{}([&](auto i) { repeat<N>{}([&](auto j) { emit(i + j); }); finish(); }); }
//#
void f() { send<4>(); }
//# copies_for_each_row
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F> constexpr void operator()(F f) const { (static_cast<void>(f(num<Is>{})), ...); }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> void send(int n) { repeat<N>{}([&](auto i) { repeat<N>{}([n, i](auto j) mutable { emit(n++ + i + j); }); }); }
//#
void f() { send<4>(1); }
