// Edges: empty and reversed ranges, order, odd results, an uncopyable visitor, a long range.
#include "lib.hpp"

using curvelib::for_each_bucket;

struct odd {
    template <class T> void operator,(T&&) const = delete;
};
struct visitor {
    std::size_t seen = 0;
    visitor() = default;
    visitor(const visitor&) = delete;
    odd operator()(std::size_t i) & {
        seen = seen * 10 + i;
        return {};
    }
};

constexpr std::size_t digits() {
    std::size_t n = 0;
    for_each_bucket<2, 6>([&](auto b) { n = n * 10 + decltype(b)::value; });
    return n;
}
static_assert(digits() == 2345);

int main() {
    visitor v;
    for_each_bucket<4, 4>(v);
    for_each_bucket<9, 3>(v);
    if (v.seen != 0) return 1;
    for_each_bucket<1, 4>(std::move(v));
    if (v.seen != 123) return 2;
    std::size_t next = 0;
    bool ordered = true;
    for_each_bucket<0, 360>([&](std::size_t i) { ordered = (i == next++) && ordered; });
    return ordered && next == 360 ? 0 : 3;
}
