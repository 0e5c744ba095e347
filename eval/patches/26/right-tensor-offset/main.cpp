#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::size_t rank = sizeof...(I);
    const grid::coords<rank> qubits{{(I * 0 + 2)...}};
    const grid::coords<rank> last{{(I * 0 + 1)...}};
    return grid::offset(qubits, last) == (std::size_t{1} << rank) - 1;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<20 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<32>{}) ? 0 : 1; }
