//# values: a * 2 + ((rest * 2) + ... + 0)
constexpr int sum() { return 0; }
template <class T, class... Ts> constexpr auto sum(T a, Ts... rest) { return a * 2 + sum(rest...); }
//#
int f(int n) { return sum(n, 2, 3, 4); }
//# if_constexpr: a * (rest * ...)
template <class T, class... Ts> auto product(const T& a, const Ts&... rest) {
    if constexpr (sizeof...(rest) == 0) return a; else return a * product(rest...);
}
//#
int f(int n) { return product(n, 2, 3, 4); }
//# statements: (void(emit(rest)), ...); | log();
inline void log() { finish(); }
template <class T, class... Ts> void log(T a, Ts... rest) {
    emit(a);
    log(rest...);
}
//#
void f(int n) { log(n, 2, 3, 4); }
//# handed_on: const int& /*depth*/, T a | a + (rest + ... + 0)
constexpr int total(const int&) { return 0; }
template <class T, class... Ts> constexpr auto total(const int& depth, T a, Ts... rest) { return a + total(depth, rest...); }
//#
int f(int n) { return total(n, 1, 2, 3); }
//# last_argument_apart
template <class T> int f(T a) { return -a; }
template <class T, class... Ts> int f(T a, Ts... rest) { return a + f(rest...); }
//#
int g() { return f(1, 2, 3); }
