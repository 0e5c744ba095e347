#include "lib.hpp"
#include <utility>

template <std::size_t N>
struct words {
    int data[N];
};

template <std::size_t Base, std::size_t... I>
constexpr bool record(std::index_sequence<I...>)
{
    return arena::footprint<char, words<Base + I + 1>...>::bytes == sizeof(int) * (1 + 32 * Base + 528);
}

template <std::size_t... Base>
constexpr bool records(std::index_sequence<Base...>)
{
    return (record<Base>(std::make_index_sequence<32>{}) && ...);
}

int main()
{
    constexpr bool ok = records(std::make_index_sequence<30>{});
    return ok ? 0 : 1;
}
