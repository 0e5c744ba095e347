#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Salt, std::size_t... I>
cache::key_t key(std::index_sequence<I...>) { return cache::make_key<(I * 7 + Salt)...>(); }

int main() {
    std::make_index_sequence<150> s;
    return key<1>(s) != key<2>(s) && key<3>(s) != key<4>(s) ? 0 : 1;
}
