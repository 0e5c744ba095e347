#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct guard {
    int* live;
    explicit guard(int* p) : live(p) { ++*live; }
    guard(const guard&) = delete;
    ~guard() { --*live; }
};

template <std::size_t N>
bool in_order() {
    std::size_t next = 0;
    int live = 0;
    bool ok = true;
    auto f = [&](std::size_t i) {
        if (i != next || live != 0) ok = false;
        ++next;
        return guard(&live);
    };
    simd::for_lanes<N>(f);
    return ok && next == N && live == 0;
}

constexpr std::size_t total() {
    std::size_t s = 0;
    auto f = [&s](std::size_t i) { s += i; };
    simd::for_lanes<11>(f);
    return s;
}
static_assert(total() == 55);

int main() {
    int never_called = 0;
    simd::for_lanes<0>(never_called);
    return in_order<0>() && in_order<1>() && in_order<7>() && in_order<8>() && in_order<9>() && in_order<300>() ? 0 : 1;
}
