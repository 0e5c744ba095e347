#include "lib.hpp"
#include <utility>
template <int... I>
constexpr auction::bid lot(std::integer_sequence<int, I...>) {
    return auction::winner(auction::bid{I * 37 % 101, I}...);
}
static_assert(lot(std::make_integer_sequence<int, 90>{}).cents == 100);
static_assert(lot(std::make_integer_sequence<int, 60>{}).bidder == 30);
int main() { return 0; }
