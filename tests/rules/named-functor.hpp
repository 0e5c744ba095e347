//# shared: struct total_functor | LIB_HD constexpr auto operator()(Args... xs) const | call(total_functor{}, 3)
template <class... Ts> LIB_HD constexpr int total(Ts... all) { return (all + ...); }
template <class F> constexpr int call(F f, int n) { return f(n, n); }
template <class T> int first() { return call([](auto... xs) { return total(xs...); }, sizeof(T)); }
template <class T> int second() { return call([&](auto... ys) { return total(ys...); }, 3); }
//#
int f() { return first<int>() + first<char>() + second<int>() + second<char>(); }
//# added_before: call(total_functor{}, sizeof(T))
template <class... Ts> constexpr int total(Ts... all) { return (all + ...); }
struct total_functor { template <typename... Args> constexpr auto operator()(Args... ys) const { return total(ys...); } };
template <class F> constexpr int call(F f, int n) { return f(n, n); }
template <class T> int first() { return call([](auto... xs) { return total(xs...); }, sizeof(T)); }
//#
int f() { return first<int>() + first<char>() + first<long>(); }
//# names_nothing: struct reduce_functor | operator()(Arg1 a, const Arg2& b) const
template <class F> int call(F f, int n) { return f(n, 2); }
template <int N> struct box {
    int reduce() const { return call([](auto a, const auto& b) { return a * b; }, N); }
};
//#
int f() { return box<1>{}.reduce() + box<2>{}.reduce() + box<3>{}.reduce(); }
//# captures
template <class F> int call(F f) { return f(1); }
template <class T> int shifted(T by) { return call([&](auto x) { return x + by; }); }
//#
int f() { return shifted(1) + shifted('a') + shifted(true); }
//# names_a_parameter
template <class F> int call(F f) { return f(1); }
template <int N> int shifted() { return call([](auto x) { return x + N; }); }
//#
int f() { return shifted<1>() + shifted<2>() + shifted<3>(); }
