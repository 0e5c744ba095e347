#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct path;
template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return std::is_same_v<router::merge_t<router::routes<path<I>>...>, router::routes<path<I>...>>;
}
int main() { return !run(std::make_index_sequence<10>{}); }
