#include "lib.hpp"
#include <type_traits>
using namespace lazy;

struct Pinned {
    int v;
    explicit Pinned(int x) : v(x) {}
    Pinned(const Pinned&) = delete;
    void operator&() const = delete;
};
int twice(int x) { return 2 * x; }

static_assert(Arg<0>{}(4) == 4);
static_assert((Arg<0>{} * Arg<2>{})(3, 'x', 5) == 15);

template <std::size_t... I> std::size_t late(std::index_sequence<I...>) { return Arg<265>{}(I...); }

int main() {
    int a = 1;
    const int b = 2;
    volatile int c = 3;
    int row[3] = {4, 5, 6};
    Pinned p(9);
    static_assert(std::is_same_v<decltype(Arg<0>{}(a, b)), int&>);
    static_assert(std::is_same_v<decltype(Arg<1>{}(a, b)), const int&>);
    static_assert(std::is_same_v<decltype(Arg<1>{}(a, c)), volatile int&>);
    static_assert(std::is_same_v<decltype(Arg<1>{}(a, 2.0)), double&&>);
    static_assert(std::is_same_v<decltype(Arg<1>{}(a, row)), int (&)[3]>);
    static_assert(noexcept(Arg<1>{}(a, p)));
    Arg<2>{}(b, p, a, c) = 8;
    if (a != 8) return 1;
    if (Arg<1>{}(row, twice, p)(4) != 8) return 2;
    if (Arg<1>{}(twice, Pinned(5)).v != 5) return 3;
    if (Arg<0>{}(row, row)[2] != 6) return 4;
    return late(std::make_index_sequence<270>{}) == 265 ? 0 : 5;
}
