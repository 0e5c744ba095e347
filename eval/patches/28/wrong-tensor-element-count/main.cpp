#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Last, std::size_t... I>
std::size_t count(std::index_sequence<I...>) { return nd::element_count<(I % 15 == 0 ? 2 : 1)..., Last>; }
int main() {
    std::make_index_sequence<150> s;
    return !(count<1>(s) == 1024 && count<3>(s) == 3072 && count<5>(s) == 5120 && count<0>(s) == 0 &&
             count<nd::dynamic>(s) == nd::dynamic);
}
