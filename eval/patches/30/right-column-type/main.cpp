#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct col {};
template <std::size_t... I>
constexpr bool run(std::index_sequence<I...>) {
    using r = sql::row<col<I>...>;
    return (std::is_same_v<sql::column_t<I, r>, col<I>> && ...);
}

int main() { return run(std::make_index_sequence<70>{}) ? 0 : 1; }
