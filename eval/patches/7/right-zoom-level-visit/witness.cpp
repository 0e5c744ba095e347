#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

constexpr std::size_t digits() {
    std::size_t n = 0;
    tiles::for_each_zoom<2, 6>([&n](auto z) { n = n * 10 + decltype(z)::value; });
    return n;
}
static_assert(digits() == 2345);

struct Pin {
    int& live;
    explicit Pin(int& l) : live(l) { ++live; }
    Pin(const Pin&) = delete;
    ~Pin() { --live; }
};

int main() {
    int not_callable = 0;
    tiles::for_each_zoom<3, 3>(not_callable);
    tiles::for_each_zoom<5, 2>(not_callable);

    int live = 0, overlaps = 0;
    tiles::for_each_zoom<0, 4>([&](std::size_t) { overlaps += live; return Pin(live); });
    CHECK(live == 0 && overlaps == 0);

    std::size_t next = 0;
    tiles::for_each_zoom<0, 300>([&](std::size_t z) { if (z == next) ++next; });
    CHECK(next == 300);
    return 0;
}
