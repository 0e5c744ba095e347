#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    using S = tensor::shape<(I % 2 + 1)..., sizeof...(I)>;
    return tensor::element_count<S>::value == (sizeof...(I) << (sizeof...(I) / 2));
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
