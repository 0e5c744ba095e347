#include "lib.hpp"

template <std::size_t N>
bool check(double one)
{
    std::array<double, N> c{};
    for (std::size_t i = 0; i < N; ++i) c[i] = static_cast<double>(i + 1);
    return poly::evaluate(c, one) == static_cast<double>(N * (N + 1) / 2) && poly::evaluate(c, one - 1) == 1.0;
}

int main()
{
    volatile double one = 1.0;
    return check<16>(one) && check<32>(one) && check<48>(one) && check<64>(one) && check<96>(one) && check<128>(one) ? 0 : 1;
}
