//# members: using type = num<(Row::value * Stride::value) + Column::value>;
namespace detail { template <class A, class B> struct add { using type = num<A::value + B::value>; }; }
namespace detail { template <class A, class B> struct times { using type = num<A::value * B::value>; }; }
template <class Row, class Column, class Stride> struct offset {
    using type = typename detail::add<typename detail::times<Row, Stride>::type, Column>::type;
};
//#
offset<num<2>, num<3>, num<8>>::type a;
offset<num<4>, num<5>, num<8>>::type b;
//# bases_and_aliases: : constant<int, ((Last::value - First::value) + 1) / Step::value> {};
namespace detail { template <class A, class B> struct less_by : constant<int, A::value - B::value> {}; }
namespace detail { template <class A, class B> struct over : constant<int, A::value / B::value> {}; }
namespace detail { template <class A> struct next : constant<int, A::value + 1> {}; }
template <class A, class B> using less_by_t = typename detail::less_by<A, B>::type;
template <class A> using next_t = typename detail::next<A>::type;
template <class First, class Last, class Step> struct steps : detail::over<next_t<less_by_t<Last, First>>, Step>::type {};
//#
steps<num<2>, num<9>, num<4>> a;
steps<num<1>, num<30>, num<3>> b;
//# specialised
namespace detail { template <class A, class B> struct add { using type = num<A::value + B::value>; }; }
namespace detail { template <class B> struct add<void, B> { using type = B; }; }
template <class A, class B> struct twice_more { using type = typename detail::add<typename detail::add<A, B>::type, B>::type; };
//#
twice_more<num<2>, num<3>>::type a;
//# asserts
namespace detail { template <class A, class B> struct exactly { static_assert(A::value % B::value == 0); using type = num<A::value / B::value>; }; }
template <class A, class B> struct tiles { using type = typename detail::exactly<typename detail::exactly<A, B>::type, B>::type; };
//#
tiles<num<8>, num<2>>::type a;
//# narrows_on_the_way
namespace detail { template <class A, class B> struct add { using type = num<A::value + B::value>; }; }
namespace detail { template <class A> struct low { using type = constant<unsigned char, A::value % 256>; }; }
template <class A, class B> struct checksum { using type = typename detail::add<typename detail::low<A>::type, B>::type; };
//#
checksum<num<300>, num<2>>::type a;
//# open_to_users
template <class A, class B> struct add { using type = num<A::value + B::value>; };
template <class A, class B> struct twice_more { using type = typename add<typename add<A, B>::type, B>::type; };
//#
twice_more<num<2>, num<3>>::type a;
