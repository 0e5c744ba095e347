#include "lib.hpp"
#include <utility>

template <unsigned Base, unsigned... I>
constexpr unsigned cycle(std::integer_sequence<unsigned, I...>) {
    return tempo::hyperperiod<(Base * (I % 6 + 1))...>;
}
using tasks = std::make_integer_sequence<unsigned, 72>;

static_assert(cycle<1>(tasks{}) == 60);
static_assert(cycle<5>(tasks{}) == 300);
static_assert(cycle<10>(tasks{}) == 600);
int main() { return 0; }
