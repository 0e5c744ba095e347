#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return std::is_same_v<seq::strided<R, sizeof...(I), 4>, seq::indices<(R + 4 * I)...>> &&
           std::is_same_v<seq::strided<R, sizeof...(I)>, seq::indices<(R + I)...>>;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<80 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
