#include "lib.hpp"

template <std::size_t Scale>
bool kernel()
{
    std::size_t sum = 0;
    lanes::for_each_lane<64>([&](std::size_t i) { sum += i * Scale; });
    return sum == 2016 * Scale;
}

template <std::size_t... Scales>
bool kernels(std::index_sequence<Scales...>)
{
    return (kernel<Scales>() && ...);
}

int main() { return kernels(std::make_index_sequence<30>{}) ? 0 : 1; }
