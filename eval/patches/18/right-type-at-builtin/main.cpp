#include "lib.hpp"
#include <utility>

template <std::size_t I>
struct field {
    static constexpr std::size_t id = I;
};

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    using record = tlist::list<field<I>...>;
    return ((tlist::at_t<I, record>::id == I) && ...);
}

int main() { return check(std::make_index_sequence<64>{}) ? 0 : 1; }
