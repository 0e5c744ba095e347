//# value_in_an_enum: enum { result = items[I] };
template <int I, int First, int... Rest> struct nth { enum { result = nth<I - 1, Rest...>::result }; };
template <int First, int... Rest> struct nth<0, First, Rest...> { enum { result = First }; };
//#
int n = nth<11, 5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::result;
//# type_by_dropping: pack_element<I, Types...>
namespace detail {
template <int N, class L> struct drop;
template <class H, class... Ts> struct drop<0, list<H, Ts...>> { using front = H; };
template <int N, class H, class... Ts> struct drop<N, list<H, Ts...>> : drop<N - 1, list<Ts...>> {};
}
template <class L, int I> struct item { using element = typename detail::drop<I, L>::front; };
//#
item<list<num<5>, num<31>, num<4>, num<12>, num<30>, num<4>, num<7>, num<22>, num<0>, num<16>, num<3>, num<9>>, 11>::element e;
//# from_the_back
template <int I, int First, int... Rest> struct nth { static constexpr int value = I == sizeof...(Rest) ? First : nth<I, Rest...>::value; };
template <int I, int Last> struct nth<I, Last> { static constexpr int value = Last; };
//#
int n = nth<1, 5, 31, 4, 12, 30, 4, 7, 22, 0, 16, 3, 9>::value;
