#include "lib.hpp"
template <std::size_t N>
constexpr bool halves() {
    linalg::row<int, N> r{};
    for (int& x : r.at) x = 8;
    linalg::divide(r, 2);
    return r.at[0] == 4 && r.at[N - 1] == 4;
}
static_assert(halves<64>() && halves<100>() && halves<128>());
int main() { return 0; }
