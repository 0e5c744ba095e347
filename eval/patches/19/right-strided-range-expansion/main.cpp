#include "lib.hpp"

template <std::size_t... Values>
std::size_t total(tiling::offsets<Values...>)
{
    const std::size_t values[] = {0, Values...};
    std::size_t sum = 0;
    for (std::size_t v : values) sum += v;
    return sum;
}

template <std::size_t... Rows>
bool tile(std::index_sequence<Rows...>)
{
    const bool results[] = {(total(tiling::strided_t<Rows, 32, 64>{}) == 64 * Rows + 32 * 2016)...};
    for (bool ok : results)
        if (!ok) return false;
    return true;
}

int main() { return tile(std::make_index_sequence<32>{}) ? 0 : 1; }
