#include "repeat.hpp"

#define CHECK(...) static_assert(__VA_ARGS__, #__VA_ARGS__)

using dsp::Repeat;

struct Digits
{
    long seen = 0;
    int calls = 0;
    template <int I>
    constexpr void operator()(std::integral_constant<int, I>&&) &
    {
        seen = seen * 10 + I;
        ++calls;
    }
};
CHECK(Repeat<1, 5>{}(Digits{}).seen == 1234);
CHECK(Repeat<1, 9, 2>{}(Digits{}).seen == 1357);
CHECK(Repeat<9, 0, -3>{}(Digits{}).seen == 963);
CHECK(Repeat<7, 8>{}(Digits{}).seen == 7);
CHECK(Repeat<4, 4>{}(Digits{}).calls == 0);
CHECK(Repeat<4, 4>{}(17) == 17);
CHECK(std::is_same<decltype(Repeat<0, 2>{}(Digits{})), Digits>::value);
CHECK(std::is_same<decltype(Repeat<0, 2>{}(std::declval<Digits&>())), Digits>::value);
CHECK(!noexcept(Repeat<0, 2>{}(std::declval<Digits>())));

struct Tally
{
    int calls  = 0;
    int copies = 0;
    constexpr Tally() {}
    constexpr Tally(const Tally& o) : calls(o.calls), copies(o.copies + 1) {}
    constexpr Tally(Tally&& o) : calls(o.calls), copies(o.copies) {}
    constexpr void operator()(int) { ++calls; }
};
CHECK(Repeat<0, 3>{}(Tally{}).copies == 0);
CHECK(Repeat<-300, 300>{}(Tally{}).calls == 600);

namespace user
{
struct Token
{
    template <typename T>
    void operator,(T&&) const = delete;
};
struct Tokens
{
    int calls = 0;
    constexpr Token operator()(int) { return ++calls, Token{}; }
};

struct Body
{
    int calls = 0;
    constexpr void operator()(int) { ++calls; }
};
template <int, int, int... Ks>
constexpr void Unroll(Body&, std::integer_sequence<int, Ks...>)
{
}
} // namespace user
CHECK(Repeat<0, 3>{}(user::Tokens{}).calls == 3);
CHECK(Repeat<0, 3>{}(user::Body{}).calls == 3);

#ifdef MUST_FAIL_STRIDE_MISSES_LAST
constexpr Digits missed = Repeat<0, 5, 2>{}(Digits{});
#endif
#ifdef MUST_FAIL_STRIDE_OF_ZERO
Repeat<0, 0, 0> still;
#endif
#ifdef MUST_FAIL_WRONG_DIRECTION
constexpr Digits backwards = Repeat<4, 0>{}(Digits{});
#endif
