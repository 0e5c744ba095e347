#include "lib.hpp"
#include <utility>

template <std::size_t... K>
constexpr bool all(std::index_sequence<K...>) {
    return ((tensor::element_count<2, 1, 3, 1, 2, 2, 1, 4, 1, 2, K> == 192 * K) && ...) &&
           ((tensor::element_count<2, 2, tensor::dynamic, 3, 3, 1, 8, K + 1> == tensor::dynamic) && ...);
}
int main() { return all(std::make_index_sequence<48>{}) ? 0 : 1; }
