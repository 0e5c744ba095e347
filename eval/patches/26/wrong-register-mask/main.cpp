#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return regs::used_bits<regs::field<I + R, 1>...>::value == ((std::uint64_t{1} << sizeof...(I)) - 1) << R;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<32 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<16>{}) ? 0 : 1; }
