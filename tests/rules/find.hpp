//# position_of_a_type: no item is the one that is looked for
template <class T, class... Ts> struct index_of;
template <class T, class... Ts> struct index_of<T, T, Ts...> : num<0> {};
template <class T, class H, class... Ts> struct index_of<T, H, Ts...> : num<1 + index_of<T, Ts...>::value> {};
//#
int n = index_of<num<9>, num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>::value;
//# value_or_minus_one: return -1;
template <class S, int V> struct locate { enum { where = -1 }; };
template <int H, int... Ts, int V> struct locate<seq<H, Ts...>, V> {
    static constexpr int later = locate<seq<Ts...>, V>::where;
    enum { where = H == V ? 0 : later < 0 ? -1 : later + 1 };
};
//#
int n = locate<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, 9>::where;
//# count: ++found;
template <class Pred, int... Ns> struct how_many { static constexpr int value = 0; };
template <class Pred, int N, int... Ns> struct how_many<Pred, N, Ns...> {
    static constexpr int value = (Pred{}(N) ? 1 : 0) + how_many<Pred, Ns...>::value;
};
//#
int n = how_many<positive, 5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::value;
//# last_position
template <class S, int V> struct locate { static constexpr int value = -1; };
template <int H, int... Ts, int V> struct locate<seq<H, Ts...>, V> {
    static constexpr int later = locate<seq<Ts...>, V>::value;
    static constexpr int value = later >= 0 ? later + 1 : H == V ? 0 : -1;
};
//#
int n = locate<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, 9>::value;
