// The visitor is called once, as an lvalue, whatever it returns, for 0 or 300 alternatives.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct odd
{
    template <class T>
    void operator,(T&&) const = delete;
};

struct visitor
{
    int calls = 0;
    std::size_t last = 0;
    odd operator()(std::size_t i) & { ++calls; last = i; return {}; }
};

int main()
{
    visitor v;
    if (disp::with_index<0>(0, v) || disp::with_index<300>(300, v)) return 1;
    if (!disp::with_index<300>(299, v) || v.calls != 1 || v.last != 299) return 2;
    return disp::with_index<2>(1, visitor{}) ? 0 : 3;
}
