#include "lib.hpp"
#include <type_traits>
template <std::size_t>
struct field {};
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using S = orm::schema<field<I>...>;
    return (std::is_same_v<orm::column_t<I, S>, field<I>> && ...);
}
static_assert(check(std::make_index_sequence<60>{}));
int main() { return 0; }
