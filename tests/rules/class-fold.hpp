//# values: N + (Ns + ... + 0)
template <int... Ns> struct sum;
template <> struct sum<> { static constexpr int value = 0; };
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };
//#
int n = sum<1, 2, 3, 4, 5>::value;
//# types_down_to_one: (static_cast<std::size_t>(sizeof(Ts)) + ...)
template <class H, class... Ts> struct bytes { static constexpr std::size_t size = sizeof(H) + bytes<Ts...>::size; };
template <class T> struct bytes<T> { static constexpr std::size_t size = sizeof(T); };
//#
auto n = bytes<int, char, long, short>::size;
//# through_a_base: B && (Bs && ... && true)
template <bool... Bs> struct all : std::true_type {};
template <bool B, bool... Bs> struct all<B, Bs...> : std::bool_constant<B && all<Bs...>::value> {};
//#
bool b = all<true, true, true, false, true>::value;
//# weaker_operator
template <int... Ns> struct sum { static constexpr int value = 0; };
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N | (1 + sum<Ns...>::value); };
//#
int n = sum<1, 2, 3>::value;
//# rest_used_twice
template <int... Ns> struct sum { static constexpr int value = 0; };
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N * sizeof...(Ns) + sum<Ns...>::value; };
//#
int n = sum<1, 2, 3>::value;
//# third_specialisation
template <int... Ns> struct sum { static constexpr int value = 0; };
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };
template <> struct sum<7> { static constexpr int value = 0; };
//#
int n = sum<1, 2, 3>::value;
