#include "lib.hpp"

constexpr std::size_t order()
{
    std::size_t n = 0;
    unroll::repeat<4>([&n](auto i) { n = n * 10 + decltype(i)::value + 1; });
    return n;
}
static_assert(order() == 1234);

int live = 0, most = 0, calls = 0;
struct guard {
    guard() { if (++live > most) most = live; }
    ~guard() { --live; }
    template <class T> void operator,(T&&) const = delete;
};
struct lvalue_only {
    lvalue_only() = default;
    lvalue_only(const lvalue_only&) = delete;
    guard operator()(std::size_t) & { ++calls; return {}; }
};

int main()
{
    unroll::repeat<0>(42); // never called
    unroll::repeat<3>(lvalue_only{});
    return calls == 3 && most == 1 && live == 0 ? 0 : 1;
}
