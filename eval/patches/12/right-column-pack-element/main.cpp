#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct field {};
template <std::size_t... I>
constexpr bool table(std::index_sequence<I...>) {
    using record = orm::row<field<I>...>;
    return (std::is_same_v<orm::column_t<I, record>, field<I>> && ...);
}
int main() { return table(std::make_index_sequence<80>{}) ? 0 : 1; }
