#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
cache::key_t key(std::index_sequence<I...>) { return cache::make_key<I...>(); }
static_assert(cache::make_key<>() == cache::basis);
static_assert(cache::make_key<1, 2>() == cache::mix(cache::mix(cache::basis, 1), 2));

int main() {
    cache::key_t h = cache::basis;
    for (unsigned i = 0; i < 300; ++i) h = cache::mix(h, i);
    return key(std::make_index_sequence<300>{}) == h ? 0 : 1;
}
