#include "lib.hpp"

template <std::size_t N>
bool check() {
    std::array<std::uint32_t, N> c{};
    c.fill(2);
    return poly::evaluate(c, 1) == 2 * N && poly::evaluate(c, 0) == 2;
}
int main() { return check<64>() && check<100>() && check<128>() && check<200>() ? 0 : 1; }
