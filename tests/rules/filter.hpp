//# types_by_a_predicate: Pred<H>::value | pack_element<computed.at[Ks], H, Ts...>...
template <template <class> class Pred, class L> struct keep { using type = list<>; };
template <template <class> class Pred, class H, class... Ts> struct keep<Pred, list<H, Ts...>> {
    using rest = typename keep<Pred, list<Ts...>>::type;
    using type = typename choose<Pred<H>::value, joined<list<H>, rest>, rest>::type;
};
//#
keep<is_large, list<num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>>::type s;
//# values_by_a_mask: the lists differ in length
template <class S, class Mask> struct pick;
template <> struct pick<seq<>, seq<>> { typedef seq<> result; };
template <int H, int... Ts, int M, int... Ms> struct pick<seq<H, Ts...>, seq<M, Ms...>> {
    typedef joined<typename choose<M != 0, seq<H>, seq<>>::type, typename pick<seq<Ts...>, seq<Ms...>>::result> result;
};
//#
pick<seq<5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>, seq<1, 0, 1, 1, 0, 0, 1, 0, 1, 1, 1, 0>>::result s;
//# without_a_type: if (!holds[i]) | type_tag<T>::id
template <class T, class... Ts> struct without { using type = list<>; };
template <class T, class H, class... Ts> struct without<T, H, Ts...> {
    using type = joined<typename choose<same<T, H>::value, list<>, list<H>>::type, typename without<T, Ts...>::type>;
};
//#
without<num<4>, num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>::type s;
//# only_the_first
template <class T, class... Ts> struct erase { using type = list<>; };
template <class T, class... Ts> struct erase<T, T, Ts...> { using type = list<Ts...>; };
template <class T, class H, class... Ts> struct erase<T, H, Ts...> { using type = joined<list<H>, typename erase<T, Ts...>::type>; };
//#
erase<num<9>, num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>::type s;
