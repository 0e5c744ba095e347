#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return lookup::is_ascending<lookup::keys<(static_cast<int>(I * (R + 1)) - 20)...>>::value &&
           !lookup::is_ascending<lookup::keys<static_cast<int>(I + R)..., 0>>::value;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<60 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
