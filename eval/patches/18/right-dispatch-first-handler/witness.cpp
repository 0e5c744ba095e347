#include "lib.hpp"

template <int K, int Mark>
struct mark {
    static constexpr int kind = K;
    static constexpr bool handle(router::message& m)
    {
        m.payload = m.payload * 10 + Mark;
        ++m.kind; // must not reach a later handler
        return false;
    }
};
struct thrower {
    static constexpr int kind = 9;
    static void handle(router::message&) { throw 5; }
};

template <class... H>
constexpr int run(int kind)
{
    router::message m{kind, 0};
    return router::dispatch<H...>(m) ? m.payload : -1;
}
static_assert(run<mark<1, 4>>(1) == 4);
static_assert(run<mark<1, 4>>(2) == -1);
static_assert(run<mark<1, 4>, mark<1, 5>, mark<2, 6>>(1) == 4);
static_assert(run<mark<1, 4>, mark<1, 4>, mark<2, 6>>(2) == 6);
static_assert(run<mark<9, 3>, thrower>(9) == 3);

int main()
{
    try {
        run<mark<1, 1>, thrower, mark<9, 2>>(9);
    } catch (int e) {
        return e == 5 ? 0 : 1;
    }
    return 2;
}
