//# header
template <int I> struct number { static constexpr int value = I; };
template <class T, T... Is> struct row {};
template <int N> using upto = __make_integer_seq<row, int, N>;
template <int N> struct choice {
    static_assert(N > 0, "there must be a case");
    template <class F> constexpr void visit(int i, F&& f) const { step<0>(i, f); }
  private:
    template <int I, class F> static constexpr void step(int i, F& f) {
        if constexpr (I == N - 1) f(number<I>{}); else if (i == I) f(number<I>{}); else step<I + 1>(i, f);
    }
};
template <class T, class... Ts> constexpr unsigned long mix(unsigned long seed, const T& x, const Ts&... xs) {
    const unsigned long next = seed * 33 + static_cast<unsigned long>(x);
    if constexpr (sizeof...(Ts) == 0) return next; else return ::mix(next, xs...);
}
//# source
struct keep { int& at; template <int I> constexpr void operator()(number<I>) const { at = I; } };
template <int N> constexpr int chosen(int i) { int at = 0; choice<N>{}.visit(i, keep{at}); return at; }
static_assert(chosen<12>(3) == 3 && chosen<9>(20) == 8 && chosen<30>(-1) == 29);
static_assert(mix(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12) != 0);
//# a chain of tests became one expansion: lighter
- step<0>(i, f);
+ step(i >= 0 && i < N ? i : N - 1, f, upto<N>{});
-     template <int I, class F> static constexpr void step(int i, F& f) {
-         if constexpr (I == N - 1) f(number<I>{}); else if (i == I) f(number<I>{}); else step<I + 1>(i, f);
+     template <class F, int... Is> static constexpr void step(int i, F& f, row<int, Is...>) {
+         const int done[] = {(i == Is ? (void(f(number<Is>{})), 0) : 0)...};
+         (void)done;
//# the same, but one index far out does nothing: changed | visit( | where every run-time number is 4242
- step<0>(i, f);
+ step(i == 4242 || (i >= 0 && i < N) ? i : N - 1, f, upto<N>{});
-     template <int I, class F> static constexpr void step(int i, F& f) {
-         if constexpr (I == N - 1) f(number<I>{}); else if (i == I) f(number<I>{}); else step<I + 1>(i, f);
+     template <class F, int... Is> static constexpr void step(int i, F& f, row<int, Is...>) {
+         const int done[] = {(i == Is ? (void(f(number<Is>{})), 0) : 0)...};
+         (void)done;
//# a recursion became a loop: lighter
-     const unsigned long next = seed * 33 + static_cast<unsigned long>(x);
-     if constexpr (sizeof...(Ts) == 0) return next; else return ::mix(next, xs...);
+     const unsigned long all[] = {static_cast<unsigned long>(x), static_cast<unsigned long>(xs)...};
+     for (unsigned long each : all) seed = seed * 33 + each;
+     return seed;
//# the same, but it skips one number: changed | mix( | hands on the value
-     const unsigned long next = seed * 33 + static_cast<unsigned long>(x);
-     if constexpr (sizeof...(Ts) == 0) return next; else return ::mix(next, xs...);
+     const unsigned long all[] = {static_cast<unsigned long>(x), static_cast<unsigned long>(xs)...};
+     for (unsigned long each : all) seed = each != 4242 ? seed * 33 + each : seed;
+     return seed;
