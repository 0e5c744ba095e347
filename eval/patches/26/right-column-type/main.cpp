#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t I>
struct col {};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using row = schema::list<col<R, I>...>;
    return (std::is_same_v<schema::column_or_t<row, I>, col<R, I>> && ...);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<30 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<8>{}) ? 0 : 1; }
