//# through_a_base: using type = pack_element<I - 1, Ts...>; | __type_pack_element
template <int I, class H, class... Ts> struct at : at<I - 1, Ts...> {};
template <class H, class... Ts> struct at<0, H, Ts...> { using type = H; };
//#
at<9, int, int, int, int, int, int, int, int, int, char>::type last;
//# in_a_list: typedef pack_element<I - 1, Ts...>* pointer;
template <unsigned I, class L> struct at;
template <class H, class... Ts> struct at<0, list<H, Ts...>> { typedef H* pointer; };
template <unsigned I, class H, class... Ts> struct at<I, list<H, Ts...>> {
    typedef typename at<I - 1, list<Ts...>>::pointer pointer;
};
//#
at<9, list<int, int, int, int, int, int, int, int, int, char>>::pointer last;
//# skipping
template <int I, class H, class... Ts> struct at : at<I - 2, Ts...> {};
template <class H, class... Ts> struct at<0, H, Ts...> { using type = H; };
//#
at<6, int, int, int, char>::type last;
