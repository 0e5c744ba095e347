#include "lib.hpp"
#include <utility>
template <std::size_t> struct field {};
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using table = orm::schema<field<I>...>;
    return (std::is_same_v<orm::column_t<I, table>, field<I>> && ...);
}
static_assert(check(std::make_index_sequence<40>{}));
int main() { return 0; }
