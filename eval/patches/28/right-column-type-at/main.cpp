#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct field { static constexpr std::size_t id = N; };
template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    using r = orm::row<field<I>...>;
    return ((orm::column_t<I, r>::id == I) && ...);
}
int main() { return !check(std::make_index_sequence<70>{}); }
