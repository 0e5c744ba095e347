//# header
template <bool B, class T = void> struct when {};
template <class T> struct when<true, T> { using type = T; };
template <bool B> struct truth { static constexpr bool value = B; };

template <int... Ns> struct extent { static constexpr int value = 1; };
template <int N, int... Ns> struct extent<N, Ns...> {
    static_assert(N != 13, "thirteen is reserved");
    static constexpr int value = N * extent<Ns...>::value;
};

template <bool... Bs> struct all : truth<true> {};
template <bool B, bool... Bs> struct all<B, Bs...> : truth<B && all<Bs...>::value> {};

HD constexpr int total() noexcept { return 0; }
template <class T, class... Ts, class = typename when<sizeof(T) <= 4>::type>
HD constexpr int total(T first, Ts... rest) noexcept { return int(first) + total(rest...); }
//# source
ENTRY void use(int* out) {
    *out = extent<1, 2, 3, 4, 5>::value + total(out[1], 2, 3, 4, 5) + all<true, true, true, true>::value;
}
//# static_assert kept: lighter
-     static_assert(N != 13, "thirteen is reserved");
+     static_assert(N != 13 && ((Ns != 13) && ...), "no thirteen");
- N * extent<Ns...>::value
+ N * (Ns * ... * 1)
//# lost static_assert: changed | 13 | was a hard error | thirteen is reserved
-     static_assert(N != 13, "thirteen is reserved");
+
- N * extent<Ns...>::value
+ N * (Ns * ... * 1)
//# static_assert kept for the head alone: changed | was a hard error
- N * extent<Ns...>::value
+ N * (Ns * ... * 1)
//# lost base: changed | its base truth
- : truth<B && all<Bs...>::value> {};
+ { static constexpr bool value = B && (Bs && ...); };
//# lost SFINAE: changed | total( | was a soft (SFINAE) failure
- , class = typename when<sizeof(T) <= 4>::type>
+ >
//# lost noexcept: changed | its noexcept was true and is now false
- (T first, Ts... rest) noexcept
+ (T first, Ts... rest)
//# lost constexpr: changed | total(
- HD constexpr int total(T first
+ HD int total(T first
