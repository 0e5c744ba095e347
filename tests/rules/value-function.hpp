//# lambdas: static constexpr point CornerValue(int Step) | const auto step = Step; | return static_cast<int>(digit + step - Step); | [step, Step] | static constexpr auto CornerResult = CornerValue(Step); | constexpr auto result = CornerResult<Step>;
struct point { int x, y; };
template <class F> constexpr point of_both(F f) { return {f(num<0>{}), f(num<1>{})}; }
template <int Width, int Height> struct walk {
    // Every other row runs backwards.
    template <int Step>
    static constexpr point Corner(num<Step>)
    {
        static_assert(Step >= 0 && Step < Width * Height, "outside the tile");
#if 0
        return point{num<Step>::value, 0};
#else
        constexpr auto step = num<Step>{};
        constexpr auto along = [step](auto axis) {
            constexpr int digit = axis.value ? step.value / Width : Step % Width;
            return num<digit + step.value - Step>{};
        };
#endif
        constexpr auto plain = of_both(along);
        return plain.y % 2 ? point{Width - 1 - plain.x, plain.y} : plain;
    }
};
//#
template <int... Is> int total(seq<Is...>) { return (walk<4, 3>::Corner(num<Is>{}).x + ...); }
int f() { return total(seq<0, 1, 2, 3, 4, 5, 6, 7>{}); }
//# no_tag: constexpr long digit_sum_value(unsigned N) | [N](auto base) | const long high = sum(num<10>{});
template <unsigned N> constexpr long digit_sum() {
  constexpr auto sum = [](auto base) {
    long total = 0;
    for (unsigned rest = N; rest; rest /= base.value)
      total += rest % base.value;
    return total;
  };
  constexpr long high = sum(num<10>{});
  return high * sum(num<2>{});
}
//#
long sums[] = {digit_sum<17>(), digit_sum<250>(), digit_sum<999>()};
//# a_template_argument
template <int Width> struct table {
    template <int I> static constexpr int size(num<I>) {
        constexpr int row = I / Width;
        return [] { return upto<row>::type::size; }();
    }
};
//#
int sizes[] = {table<2>::size(num<4>{}), table<2>::size(num<9>{}), table<2>::size(num<12>{})};
//# picks_an_overload
constexpr int kind(int) { return 1; }
template <int N> constexpr int kind(num<N>) { return 2; }
template <int Width> struct table {
    template <int I> static constexpr int of(num<I>) {
        constexpr auto i = num<I>{};
        return [i] { return kind(i) * Width; }();
    }
};
//#
int kinds[] = {table<2>::of(num<4>{}), table<2>::of(num<9>{}), table<2>::of(num<12>{})};
//# checks_on_the_way
template <int Width> struct table {
    template <int I> static constexpr int row(num<I>) {
        constexpr int found = [](auto width) { return I / width; }(num<Width>{});
        static_assert(found < 8, "too far down");
        return found;
    }
};
//#
int rows[] = {table<2>::row(num<4>{}), table<2>::row(num<9>{}), table<2>::row(num<12>{})};
//# gives_a_type
template <int Width> struct table {
    template <int I> static constexpr auto row(num<I>) {
        constexpr int found = [](auto width) { return I / width; }(num<Width>{});
        return num<found>{};
    }
};
//#
int rows[] = {table<2>::row(num<4>{}), table<2>::row(num<9>{}), table<2>::row(num<12>{})};
