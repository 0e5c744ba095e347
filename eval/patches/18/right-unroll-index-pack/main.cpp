#include "lib.hpp"

template <std::size_t N>
bool check()
{
    std::size_t sum = 0;
    unroll::repeat<N>([&sum](std::size_t i) { sum += i; });
    return sum == N * (N - 1) / 2;
}

int main()
{
    return check<32>() && check<64>() && check<80>() && check<96>() && check<112>() && check<128>() ? 0 : 1;
}
