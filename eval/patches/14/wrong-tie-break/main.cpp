#include "lib.hpp"
#include <utility>
template <int... I>
constexpr int round_of(std::integer_sequence<int, I...>) {
    return auction::winner(auction::bid{I, 100L + 3 * I}...).bidder;
}
static_assert(round_of(std::make_integer_sequence<int, 110>{}) == 109);
static_assert(round_of(std::make_integer_sequence<int, 40>{}) == 39);
int main() { return 0; }
