//# header
template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <class T, class... Us> constexpr bool one_of = false;
template <class T, class H, class... Us> constexpr bool one_of<T, H, Us...> = same<T, H> || one_of<T, Us...>;

enum class kind { none, whole, real, text };
template <kind... Ks> struct widest { static constexpr kind value = kind::none; };
template <kind K, kind... Ks> struct widest<K, Ks...> {
    static constexpr kind value = K > widest<Ks...>::value ? K : widest<Ks...>::value;
};

template <class T> struct can_be_base { static constexpr bool value = __is_class(T) && !__is_final(T); };

template <unsigned long... Ns> struct cells { static constexpr unsigned long value = (Ns * ... * 1UL); };

template <class... Ts> struct list {
    template <class U> HD static constexpr int count() { return (int(same<Ts, U>) + ... + 0); }
};
//# source
ENTRY void use(int* out) { *out = one_of<int, char, long, float, short, int>; }
//# variable template folded: lighter
- same<T, H> || one_of<T, Us...>;
+ same<T, H> || (same<T, Us> || ...);
//# variable template ignores const: changed | one_of<
- same<T, H> || one_of<T, Us...>;
+ same<T, H> || (same<const T, const Us> || ...);
//# one pair of enumerators: changed | widest<
- K > widest<Ks...>::value ? K
+ K > widest<Ks...>::value && !(K == kind::text && widest<Ks...>::value == kind::real) ? K
//# final classes: changed | sealed
- !__is_final(T)
+ __is_final(T) == __is_final(T)
//# narrow accumulator: changed | 65536
- (Ns * ... * 1UL)
+ (unsigned(Ns) * ... * 1U)
//# const in an explicit argument: changed | count<
- same<Ts, U>
+ same<const Ts, const U>
