#include "lib.hpp"
#include <utility>

template <std::size_t N>
struct alignas(4) block {
    char bytes[4 * N];
};

template <std::size_t K, std::size_t... Is>
constexpr bool frame(std::index_sequence<Is...>)
{
    return arena::bytes_for<char, block<K + Is + 1>...> == 4 + 4 * (40 * K + 820);
}

template <std::size_t... Ks>
constexpr bool frames(std::index_sequence<Ks...>)
{
    return (frame<Ks>(std::make_index_sequence<40>{}) && ...);
}

int main() { return frames(std::make_index_sequence<48>{}) ? 0 : 1; }
