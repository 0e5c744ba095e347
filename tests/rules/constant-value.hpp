//# in_an_argument: seq<row.value * column.value>::size | row.value + 1
template <int A, int B> constexpr num<A + B> operator+(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr num<A * B> operator*(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr auto operator-(num<A>, num<B>) { static_assert(B <= A); return num<A - B>{}; }
template <int R, int C> int g(num<R> row, num<C> column) { return seq<row * column>::size * (row + 1); }
//#
int f() { return g(num<1>{}, num<1>{}) + g(num<2>{}, num<1>{}) + g(num<3>{}, num<1>{}) + g(num<4>{}, num<1>{})
    + g(num<5>{}, num<1>{}) + g(num<6>{}, num<1>{}) + g(num<7>{}, num<1>{}) + g(num<8>{}, num<1>{}); }
//# declared: constexpr int place = row.value + two.value;
template <int A, int B> constexpr num<A + B> operator+(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr num<A * B> operator*(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr auto operator-(num<A>, num<B>) { static_assert(B <= A); return num<A - B>{}; }
template <int R, int C> int g(num<R> row, num<C>) {
    constexpr auto two = num<2>{};
    constexpr int place = row + two;
    return place;
}
//#
int f() { return g(num<1>{}, num<1>{}) + g(num<2>{}, num<1>{}) + g(num<3>{}, num<1>{}) + g(num<4>{}, num<1>{})
    + g(num<5>{}, num<1>{}) + g(num<6>{}, num<1>{}) + g(num<7>{}, num<1>{}) + g(num<8>{}, num<1>{}); }
//# stays_a_constant
template <int A, int B> constexpr num<A + B> operator+(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr num<A * B> operator*(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr auto operator-(num<A>, num<B>) { static_assert(B <= A); return num<A - B>{}; }
template <int R, int C> int g(num<R> row, num<C> column) { auto sum = row + column; return decltype(sum)::value; }
//#
int f() { return g(num<1>{}, num<1>{}) + g(num<2>{}, num<1>{}) + g(num<3>{}, num<1>{}) + g(num<4>{}, num<1>{})
    + g(num<5>{}, num<1>{}) + g(num<6>{}, num<1>{}) + g(num<7>{}, num<1>{}) + g(num<8>{}, num<1>{}); }
//# operator_checks
template <int A, int B> constexpr num<A + B> operator+(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr num<A * B> operator*(num<A>, num<B>) { return {}; }
template <int A, int B> constexpr auto operator-(num<A>, num<B>) { static_assert(B <= A); return num<A - B>{}; }
template <int R, int C> int g(num<R> row, num<C> column) { return seq<row - column>::size; }
//#
int f() { return g(num<1>{}, num<1>{}) + g(num<2>{}, num<1>{}) + g(num<3>{}, num<1>{}) + g(num<4>{}, num<1>{})
    + g(num<5>{}, num<1>{}) + g(num<6>{}, num<1>{}) + g(num<7>{}, num<1>{}) + g(num<8>{}, num<1>{}); }
//# a_parameter_from_a_macro
#define template(...) template <__VA_ARGS__ AND_WHEN
#define AND_WHEN(...) , JOIN(WHEN_, __VA_ARGS__), int, int>::type = 0>
#define JOIN(a, ...) a##__VA_ARGS__
#define WHEN_only typename choose<
#define ALSO , int, int>::type = 0, typename choose<
struct caller {
    template(class T)(only sizeof(T) != 0 ALSO sizeof(T) != 99) void operator()(T n) const { emit(n); }
#undef template
};
//#
void f() { caller{}(1); caller{}('a'); caller{}(2L); caller{}(3u); }
