//# header
template <int... Ns> struct difference;
template <> struct difference<> { static constexpr int value = 0; };
template <int N, int... Ns> struct difference<N, Ns...> { static constexpr int value = N - difference<Ns...>::value; };
template <int... Ns> struct product { static constexpr long value = 1; };
template <int N, int... Ns> struct product<N, Ns...> { static constexpr long value = N * product<Ns...>::value; };
//# source
ENTRY void use(long* out) { *out = difference<0, 0, 0, 0, 0, 0>::value + product<2, 3, 4, 5, 6>::value; }
//# right fold: lighter
- N - difference<Ns...>::value
+ N - (Ns - ... - 0)
//# fold in the wrong direction: changed | a probe differs | difference< | ::value was
- N - difference<Ns...>::value
+ ((0 + N) - ... - Ns)
//# lost base case: changed | difference<> | soft (SFINAE) failure
- template <> struct difference<> { static constexpr int value = 0; };
+
- N - difference<Ns...>::value
+ N - (Ns - ... - 0)
//# wrong empty case: changed | product<> | was 1 and is now 0
- { static constexpr long value = 1; }
+ { static constexpr long value = 0; }
- N * product<Ns...>::value
+ N * (Ns * ... * 1L)
//# narrower value type: changed | the type of ::value was const long and is now const int
- long value = N * product<Ns...>::value
+ int value = N * (Ns * ... * 1)
//# comment only: no-gain | the same work
- template <int... Ns> struct difference;
+ /* Subtracts from the right. */ template <int... Ns> struct difference;
//# more work: slower | more work
- template <int... Ns> struct difference;
+ template <int... Ns> struct difference;
+ template <int N> struct ballast : ballast<N - 1> {};
+ template <> struct ballast<0> {};
+ static_assert(sizeof(ballast<40>) == 1);
//# new warning: broken | unused
- N - difference<Ns...>::value; };
+ N - (Ns - ... - 0); }; HD inline void idle() { int unused; }
//# syntax error: broken | error
- N - difference<Ns...>::value
+ N - (Ns - ...
