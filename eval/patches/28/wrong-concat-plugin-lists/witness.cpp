#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct plugin {};
template <std::size_t... I>
bool big(std::index_sequence<I...>) {
    return std::is_same_v<plug::concat_t<plug::list<plugin<I>>...>, plug::list<plugin<I>...>>;
}
int main() { return !big(std::make_index_sequence<300>{}); }
