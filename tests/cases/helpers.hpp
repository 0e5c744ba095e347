//# header
namespace detail {
template <class... Ts> struct members {};
constexpr int bytes(members<>) { return 0; }
template <class T, class... Ts> constexpr int bytes(members<T, Ts...>) { return int(sizeof(T)) + bytes(members<Ts...>{}); }
constexpr int less_each(int from) { return from; }
template <class T, class... Ts> constexpr int less_each(int from, T first, Ts... rest) { return detail::less_each(from - int(first), rest...); }
}
template <class... Ts> constexpr int size() { return detail::bytes(detail::members<Ts...>{}); }
template <class... Ts> constexpr int left(Ts... spent) {
    static_assert(sizeof...(Ts) < 9, "too many");
    return detail::less_each(100, spent...);
}
template <unsigned long... Ns> constexpr bool rising = true;
template <unsigned long A, unsigned long B, unsigned long... Ns> constexpr bool rising<A, B, Ns...> = A < B && rising<B, Ns...>;
//# source
constexpr int all[] = {left(1, 2, 3, 4, 5, 6, 7), size<int, char, long, short, bool>(), rising<1, 2, 3>};
ENTRY void use(int* out) { *out = all[*out]; }
//# a helper with other parameters is judged by its caller: lighter
- constexpr int less_each(int from) { return from; }
- template <class T, class... Ts> constexpr int less_each(int from, T first, Ts... rest) { return detail::less_each(from - int(first), rest...); }
+ template <class... Ts> constexpr int less_each(int from, Ts... all) { return (from - ... - int(all)); }
//# and its caller shows its fault: changed | left(
- constexpr int less_each(int from) { return from; }
- template <class T, class... Ts> constexpr int less_each(int from, T first, Ts... rest) { return detail::less_each(from - int(first), rest...); }
+ template <class... Ts> constexpr int less_each(int from, Ts... all) { return int((from - ... - all)); }
//# a list that only served a helper is no argument: lighter
- template <class... Ts> struct members {};
- constexpr int bytes(members<>) { return 0; }
- template <class T, class... Ts> constexpr int bytes(members<T, Ts...>) { return int(sizeof(T)) + bytes(members<Ts...>{}); }
+
- detail::bytes(detail::members<Ts...>{})
+ (0 + ... + int(sizeof(Ts)))
//# a signed difference: changed | rising<
- = A < B &&
+ = long(B - A) > 0 &&
