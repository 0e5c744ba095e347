#include "lib.hpp"
#include <utility>
template <std::size_t I> struct col { static constexpr std::size_t id = I; };
template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    using T = sql::table<col<I>...>;
    return ((sql::column_t<I, T>::id == I) && ...);
}
static_assert(run(std::make_index_sequence<40>{}));
int main() { return 0; }
