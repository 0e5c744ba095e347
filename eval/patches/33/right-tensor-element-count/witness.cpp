#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    return tensor::element_count<tensor::shape<(I % 100 == 0 ? 3 : 1)...>>::value == 27;
}
static_assert(tensor::element_count<tensor::shape<>>::value == 1);
static_assert(tensor::element_count<tensor::shape<4, 0, 5>>::value == 0);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
