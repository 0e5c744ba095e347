//# values_by_appending: seq<items[count - 1 - Ks]...> expand
template <class S> struct reverse;
template <> struct reverse<seq<>> { using type = seq<>; };
template <int H, int... Ts> struct reverse<seq<H, Ts...>> {
    // The tail's reversal.
    using rest = typename reverse<seq<Ts...>>::type;
    // What users want.
    using type = joined<rest, seq<H>>;
};
//#
reverse<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>>::type s;
//# types_with_an_accumulator: pack_element<count - 1 - Ks, H, Ts...>..., Done...>
template <class L, class Done = list<>> struct flip { using result = Done; };
template <class H, class... Ts, class... Done> struct flip<list<H, Ts...>, list<Done...>> : flip<list<Ts...>, list<H, Done...>> {};
//#
flip<list<num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>>::result s;
//# through_overloads: struct backwards_flat<typed<Kind, Items...>>
namespace detail {
template <class T, T... Done> constexpr auto turn(typed<T>, typed<T, Done...> done) { return done; }
template <class T, T H, T... Ts, T... Done> constexpr auto turn(typed<T, H, Ts...>, typed<T, Done...>) {
    return turn(typed<T, Ts...>{}, typed<T, H, Done...>{});
}
template <class T, T... Vs> constexpr auto start(typed<T, Vs...> all) { return turn(all, typed<T>{}); }
}
template <class L> struct backwards { using type = decltype(detail::start(L{})); };
//#
backwards<typed<int, 5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>>::type s;
//# rotation
template <class S> struct reverse;
template <int H> struct reverse<seq<H>> { using type = seq<H>; };
template <int H, int G, int... Ts> struct reverse<seq<H, G, Ts...>> { using type = joined<seq<G>, typename reverse<seq<H, Ts...>>::type>; };
//#
reverse<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>>::type s;
