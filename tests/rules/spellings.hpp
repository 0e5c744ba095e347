//# loops_of_a_function: unroll<Rows * Cols>([&](auto row_col) { | auto col = place<decltype(row_col)::value % Cols>{};
template <std::size_t I> using place = std::integral_constant<std::size_t, I>;
template <class F, std::size_t... Is> constexpr void over([[maybe_unused]] F& f, std::index_sequence<Is...>) { (static_cast<void>(f(place<Is>{})), ...); }
template <std::size_t N, class F> constexpr void unroll(F&& f) { over(f, std::make_index_sequence<N>{}); }
template <std::size_t Rows, std::size_t Cols> void send() {
    unroll<Rows>([&](auto row) { unroll<Cols>([&](auto col) { emit(decltype(row)::value * 16 + col.value); }); });
}
//#
void f() { send<6, 2>(); send<2, 0>(); }
//# inherited_operands: using type = num<(Row::value * Stride::value) + Column::value>;
namespace detail { template <class A, class B> struct add : num<A::value + B::value> {}; }
namespace detail { template <class A, class B> struct times : num<A::value * B::value> {}; }
template <class Row, class Column, class Stride> struct offset { using type = typename detail::add<detail::times<Row, Stride>, Column>::type; };
//#
offset<num<2>, num<3>, num<8>>::type a;
offset<num<4>, num<5>, num<8>>::type b;
//# the_step_itself_is_the_result
namespace detail { template <class A, class B> struct add : num<A::value + B::value> {}; }
template <class A, class B> struct twice_more { using type = detail::add<detail::add<A, B>, B>; };
//#
twice_more<num<2>, num<3>>::type::type a;
//# helper_of_a_helper: struct table_is_odd | bool = table_is_odd<N>::value
template <class T> class table {
    template <int N> struct is_odd { static constexpr bool value = N % 2 != 0; };
    template <int N, bool = is_odd<N>::value> struct buckets { static constexpr int value = N * int(sizeof(T)); };

  public:
    static constexpr int size = buckets<7>::value;
};
//#
int sizes[] = {table<int>::size, table<char>::size, table<long>::size};
//# among_statements: (void((emit(values), 0)), ...); | (void((emit(-values), 1)), ...); | (void)sink{(emit(-values), 1)...};
struct sink { template <class... Ts> constexpr sink(Ts&&...) {} };
template <class... Ts> void emit_all(bool again, Ts... values) {
    emit(sizeof...(Ts));
    sink{(emit(values), 0)...};
    if (again) {
        (void)sink{(emit(-values), 1)...};
    }
    finish();
}
//#
void f() { emit_all(true, 1, 2, 3); emit_all(false, 4, 5); }
