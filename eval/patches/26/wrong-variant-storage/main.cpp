#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct record { double values[N]; };

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using b = store::buffer<char, int, record<I + 1>...>;
    return sizeof(b) == sizeof(double) * sizeof...(I) && alignof(b) == alignof(double);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<16>{}) ? 0 : 1; }
