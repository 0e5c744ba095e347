#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const int h[] = {static_cast<int>(I)...};
    const int x[] = {static_cast<int>(I % 3 + R)...};
    return dsp::filter(h, x) == (static_cast<int>(I * (I % 3 + R)) + ...);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<60 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
