#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct path;
template <std::size_t K, std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return router::merge_t<router::routes<path<K + I>>...>::size == sizeof...(I);
}
int main() { return !(run<0>(std::make_index_sequence<161>{}) && run<1000>(std::make_index_sequence<137>{}) && run<2000>(std::make_index_sequence<121>{})); }
