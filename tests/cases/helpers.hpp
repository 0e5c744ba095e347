//# header
namespace detail {
template <class... Ts> struct members {};
constexpr int bytes(members<>) { return 0; }
template <class T, class... Ts> constexpr int bytes(members<T, Ts...>) { return int(sizeof(T)) + bytes(members<Ts...>{}); }
}
template <class... Ts> constexpr int size() { return detail::bytes(detail::members<Ts...>{}); }
template <unsigned long... Ns> constexpr bool rising = true;
template <unsigned long A, unsigned long B, unsigned long... Ns> constexpr bool rising<A, B, Ns...> = A < B && rising<B, Ns...>;
namespace detail { template <class T> constexpr int weight(const T*, int base) { return base + int(sizeof(T)); } }
class scale {
    struct pan { template <class T> static constexpr int of(const T* each) { return detail::weight(each, 1); } };
public:
    using left = pan;
};
//# source
constexpr int all[] = {size<int, char, long, short, bool>(), rising<1, 2, 3>};
ENTRY void use(int* out) { *out = all[*out]; }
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
//# a helper whose caller cannot be asked must take all that it took: changed | weight
- const T*, int base) { return
+ const T*, long base) { static_assert(sizeof(T) < 8); return
