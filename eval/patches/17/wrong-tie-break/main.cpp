#include "lib.hpp"
#include <utility>
template <int... I> constexpr int run(std::integer_sequence<int, I...>) {
    return auction::winner(auction::bid{I, 100L + I}...).bidder;
}
static_assert(run(std::make_integer_sequence<int, 120>{}) == 119);
static_assert(run(std::make_integer_sequence<int, 30>{}) == 29);
int main() { return 0; }
