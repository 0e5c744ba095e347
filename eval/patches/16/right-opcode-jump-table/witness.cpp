#include "lib.hpp"
#include <utility>
using tinyvm::handler;
using tinyvm::machine;

template <long N> void load(machine& m) { m.acc = N; }

template <handler... H>
long result(std::size_t op) {
    machine m;
    tinyvm::step<H...>(m, op);
    return m.trapped ? -1 : m.acc;
}
template <long... I>
long wide(std::size_t op, std::integer_sequence<long, I...>) { return result<&load<I>...>(op); }

constexpr bool traps_when_empty() {
    machine m;
    tinyvm::step<>(m, 0);
    return m.trapped;
}
static_assert(traps_when_empty());

int main() {
    if (result<&load<5>>(0) != 5 || result<&load<5>>(1) != -1) return 1;
    if (result<&load<5>, nullptr, &load<7>>(1) != -1) return 2;
    if (result<&load<5>, nullptr, &load<7>>(2) != 7) return 3;
    if (result<&load<5>, &load<6>>(~std::size_t{0}) != -1) return 4;
    return wide(299, std::make_integer_sequence<long, 300>{}) == 299 ? 0 : 5;
}
