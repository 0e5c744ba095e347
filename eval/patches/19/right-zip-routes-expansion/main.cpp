#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int> struct out {};
template <int> struct in {};

template <int Shift, int... Is>
constexpr bool patch_bay(std::integer_sequence<int, Is...>)
{
    using got = wiring::connect_t<wiring::list<out<Is>...>, wiring::list<in<Is + Shift>...>>;
    return std::is_same_v<got, wiring::list<wiring::route<out<Is>, in<Is + Shift>>...>>;
}

template <int... Shifts>
constexpr bool studio(std::integer_sequence<int, Shifts...>)
{
    return (patch_bay<Shifts>(std::make_integer_sequence<int, 40>{}) && ...);
}

int main() { return studio(std::make_integer_sequence<int, 32>{}) ? 0 : 1; }
