//# sum: for (int i = 0; i < N; ++i) | total += sizes[i] * i;
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N, class Sizes> constexpr int weighted() {
    constexpr auto sizes = Sizes{};
    int total = 0;
    repeat<N>{}([&](auto i) { total += sizes[i] * i.value; });
    return total;
}
//#
constexpr int n = weighted<4, seq<1, 2, 3, 4>>();
static_assert(n == 20);
//# search: if (K == i * 2)
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int K> int half() {
    constexpr int found = [] {
        int place = -1;
        repeat<6>{}([&](auto i) {
            if constexpr (K == i * 2) {
                place = i;
            }
        });
        return place;
    }();
    return found;
}
//#
int f() { return half<8>(); }
//# at_run_time
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> constexpr int scaled(int by) {
    int total = 0;
    repeat<N>{}([&](auto i) { total += by * i; });
    return total;
}
//#
int f(int n) { return scaled<4>(n); }
//# index_as_an_argument
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> constexpr int sizes() {
    int total = 0;
    repeat<N>{}([&](auto i) { total += num<i.value + 1>::value; });
    return total;
}
//#
constexpr int n = sizes<4>();
static_assert(n == 10);
//# backwards_helper
template <int N> struct repeat {
    template <class F> constexpr void operator()(F f) const { f(num<N - 1>{}); repeat<N - 1>{}(f); }
};
template <> struct repeat<0> { template <class F> constexpr void operator()(F) const {} };
template <int N> constexpr int digits() {
    int total = 0;
    repeat<N>{}([&](auto i) { total = total * 10 + i; });
    return total;
}
//#
static_assert(digits<4>() == 3210);
