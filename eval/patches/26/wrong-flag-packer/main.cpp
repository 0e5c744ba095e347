#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R>
struct option
{
    bool on;
    constexpr explicit operator bool() const { return on; }
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return bits::pack(option<R>{I % 3 == R % 3}...) == ((std::uint64_t{I % 3 == R % 3} << I) | ...);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<20 + R % 8>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<32>{}) ? 0 : 1; }
