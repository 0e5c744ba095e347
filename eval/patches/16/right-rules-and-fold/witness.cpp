#include "lib.hpp"
#include <utility>
using checkout::Accepts;
using checkout::Order;

static int trail = 0;
template <int Id, bool Ok> struct Logged {
    static bool Check(const Order&) { trail = trail * 10 + Id; return Ok; }
};
struct Verdict { constexpr explicit operator bool() const { return true; } };
template <int> struct Fine { static constexpr Verdict Check(const Order&) { return {}; } };

template <int... I>
constexpr bool Takes(std::integer_sequence<int, I...>) {
    return requires(const Order& o) { Accepts<Fine<I>...>(o); };
}
template <int... I>
constexpr bool Many(std::integer_sequence<int, I...>) { return Accepts<Fine<I>...>(Order{1, 1}); }

static_assert(Accepts<>(Order{0, 0}));
static_assert(Accepts<Fine<0>>(Order{0, 0}));
static_assert(Many(std::make_integer_sequence<int, 128>{}));
static_assert(!Takes(std::make_integer_sequence<int, 129>{}));

int main() {
    const bool ok = Accepts<Logged<1, true>, Logged<2, false>, Logged<3, true>>(Order{1, 1});
    return !ok && trail == 12 ? 0 : 1;
}
