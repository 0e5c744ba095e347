#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    std::string want = "id";
    for (std::size_t i = 0; i < sizeof...(I); ++i) want += "," + std::to_string(i);
    return csv::row(std::string("id"), static_cast<std::conditional_t<I % (R + 2) == 0, long, int>>(I)...) == want;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
