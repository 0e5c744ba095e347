#include "lib.hpp"
#include <type_traits>
template <std::size_t N> struct field {};
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using R = orm::row<field<I>...>;
    return (std::is_same_v<orm::column_t<I, R>, field<I>> && ...);
}
static_assert(check(std::make_index_sequence<40>{}));
int main() { return 0; }
