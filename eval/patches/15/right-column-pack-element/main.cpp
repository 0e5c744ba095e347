#include "lib.hpp"
#include <utility>

template <std::size_t N> struct field { static constexpr std::size_t id = N; };

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using table = orm::row<field<I>...>;
    return ((orm::column_t<I, table>::id == I) && ...);
}

int main() { return check(std::make_index_sequence<72>{}) ? 0 : 1; }
