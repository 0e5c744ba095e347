//# forwarding: auto apply(F&& f, indices<Is...>) | return static_cast<F&&>(f)(num<Is>{}...);
template <int... Is> struct indices {
    static constexpr int size = sizeof...(Is);
    template <int K> static constexpr auto get(num<K>) { return num<seq<Is...>::at(K)>{}; }
};
template <class F, class X, int... Ks> constexpr auto apply_at(F&& f, X&& x, seq<Ks...>) {
    return static_cast<F&&>(f)(x.get(num<Ks>{})...);
}
template <class F, class X> constexpr auto apply(F&& f, X&& x) {
    return apply_at(static_cast<F&&>(f), x, typename upto<std::decay_t<X>::size>::type{});
}
//#
int f() { auto add = [](auto... n) { return (0 + ... + n); }; return apply(add, indices<4, 5, 6>{}) + apply(add, indices<7>{}); }
//# by_value: auto spread(F f, indices<Is...>) | return f(num<Is>{}...);
template <int... Is> struct indices {
    static constexpr int size = sizeof...(Is);
    template <int K> static constexpr auto get(num<K>) { return num<seq<Is...>::at(K)>{}; }
};
template <class F, class X, int... Ks> constexpr auto spread_at(F& f, X x, seq<Ks...>) { return f(x.get(num<Ks>{})...); }
template <class F, class X> constexpr auto spread(F f, X x) { return spread_at(f, x, typename upto<X::size>::type{}); }
//#
int f() { auto add = [](auto... n) { return (0 + ... + n); }; return spread(add, indices<4, 5, 6>{}) + spread(add, indices<7>{}); }
//# positions
template <int... Is> struct indices {
    static constexpr int size = sizeof...(Is);
    template <int K> static constexpr auto get(num<K>) { return num<seq<Is...>::at(K)>{}; }
};
template <class F, int... Ks> constexpr auto apply_at(F& f, seq<Ks...>) { return f(num<Ks>{}...); }
template <class F, class X> constexpr auto apply(F f, X) { return apply_at(f, typename upto<X::size>::type{}); }
//#
int f() { auto add = [](auto... n) { return (0 + ... + n); }; return apply(add, indices<4, 5, 6>{}) + apply(add, indices<7>{}); }
