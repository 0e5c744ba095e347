#include "lib.hpp"
#include <utility>
template <int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    std::uint32_t want = 7;
    for (std::uint32_t i = 0; i < sizeof...(I); ++i) want = digest::step(want, i);
    return digest::combine(7, I...) == want;
}
static_assert(check(std::make_integer_sequence<int, 90>{}));
int main() { return 0; }
