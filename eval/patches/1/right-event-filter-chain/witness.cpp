// Edges: no filters, early stop, explicit bool, life of a result, plain functions, constexpr, 300 filters.
#include "lib.hpp"
#include <utility>

static int live = 0;
struct verdict {
    bool value;
    explicit verdict(bool v) : value(v) { ++live; }
    verdict(const verdict&) = delete;
    ~verdict() { --live; }
    explicit operator bool() const { return value; }
};
struct countdown {
    constexpr bool operator()(int& n) const { return --n == 0; }
};
static bool is_seven(int n) { return n == 7; }

template <std::size_t... I>
std::size_t wide(int n, std::index_sequence<I...>) { return relay::dispatch(n, ((void)I, countdown{})...); }

static_assert(relay::dispatch(1) == relay::unhandled);
static_assert(relay::dispatch(2, countdown{}, countdown{}, countdown{}) == 1);

int main() {
    int n = 2;
    if (relay::dispatch(n, countdown{}, countdown{}, countdown{}) != 1 || n != 0) return 1;
    auto pass = [](int) { return verdict(false); };
    auto quiet = [](int) { return verdict(live == 0); };
    if (relay::dispatch(n, pass, pass, quiet) != 2) return 2;
    if (relay::dispatch(7, [](const char*) { return true; }, is_seven) != 1) return 3;
    if (wide(290, std::make_index_sequence<300>{}) != 289) return 4;
    return wide(400, std::make_index_sequence<300>{}) == relay::unhandled ? 0 : 5;
}
