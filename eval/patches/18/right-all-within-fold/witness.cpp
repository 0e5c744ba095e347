#include "lib.hpp"

constexpr bounds::interval<int> r{0, 10};
static_assert(bounds::all_within(r));
static_assert(bounds::all_within(r, 0));
static_assert(!bounds::all_within(r, 10));
static_assert(bounds::all_within(r, 1L, 9.5, short(3), true));
static_assert(!bounds::all_within(r, 1, -0.5, 2));

int seen = 0;
struct spy {
    explicit spy(int x) : v(x) {}
    spy(const spy&) = delete;
    int v;
};
bool operator<(const spy& s, int x)
{
    seen = seen * 10 + s.v;
    return s.v < x;
}

int main()
{
    if (bounds::all_within(bounds::interval<int>{0, 3}, spy(1), spy(2), spy(7), spy(1))) return 1;
    return seen == 112277 ? 0 : 2;
}
