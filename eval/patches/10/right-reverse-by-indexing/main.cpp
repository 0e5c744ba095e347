#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    return std::is_same_v<tensor::transposed_t<tensor::shape<static_cast<int>(S + I)...>>,
                          tensor::shape<static_cast<int>(S + 47 - I)...>>;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<48>{}) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
