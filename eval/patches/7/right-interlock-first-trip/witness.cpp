#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace interlock;

struct Verdict {
    bool bad;
    constexpr explicit operator bool() const { return bad; }
};
struct Fixed {
    bool bad;
    constexpr Verdict trips(const Reading&) const { return {bad}; }
};
struct Counted {
    int* calls;
    bool bad;
    int trips(const Reading&) const { ++*calls; return bad ? 8 : 0; }
};

constexpr Reading idle{100, 20};
static_assert(first_trip(idle) == all_clear);
static_assert(first_trip(idle, Fixed{true}) == 0);
static_assert(first_trip(idle, Fixed{false}, Fixed{false}) == all_clear);
static_assert(first_trip(idle, Fixed{false}, Fixed{true}, Fixed{true}) == 1);

template <int... I>
int many(int* calls, std::integer_sequence<int, I...>) { return first_trip(idle, Counted{calls, I >= 280}...); }

int main() {
    int calls = 0;
    CHECK(many(&calls, std::make_integer_sequence<int, 300>{}) == 280 && calls == 281);
    return 0;
}
