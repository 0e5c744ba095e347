#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
std::size_t count(std::index_sequence<I...>) {
    std::optional<int> o[sizeof...(I)];
    o[0] = 0;
    o[299] = 1;
    return cli::count_present(o[I]...);
}
static_assert(cli::mutually_exclusive());
static_assert(cli::count_present(std::optional<bool>{false}, std::optional<int>{}) == 1);

int main() { return count(std::make_index_sequence<300>{}) == 2 ? 0 : 1; }
