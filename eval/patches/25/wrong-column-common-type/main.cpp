#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
using column = std::conditional_t<(N < 2), std::conditional_t<N == 0, char, short>, std::conditional_t<N == 2, int, long>>;

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using whole = typename col::cell_type<short, column<(I * I + K) % 4>..., long>::type;
    using real = typename col::cell_type<column<(I * K + I / 3) % 4>..., double>::type;
    return std::is_same_v<whole, long> && std::is_same_v<real, double>;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<40 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<24>{}) ? 0 : 1;
}
