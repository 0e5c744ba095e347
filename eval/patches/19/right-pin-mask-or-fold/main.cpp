#include "lib.hpp"
#include <utility>

template <unsigned First, unsigned... Is>
bool window(std::integer_sequence<unsigned, Is...>)
{
    return gpio::raise(0, gpio::bus<(First + Is)...>{}) == (std::uint64_t{0xffffffffu} << First);
}

template <unsigned... Firsts>
bool windows(std::integer_sequence<unsigned, Firsts...>)
{
    return (window<Firsts>(std::make_integer_sequence<unsigned, 32>{}) && ...);
}

int main() { return windows(std::make_integer_sequence<unsigned, 40>{}) ? 0 : 1; }
