#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    std::uint64_t want = cache::key_of();
    for (std::size_t i = 0; i < sizeof...(I); ++i) want = (want ^ i) * 1099511628211ull;
    return cache::key_of(I...) == want;
}
static_assert(cache::key_of() == 14695981039346656037ull);
static_assert(cache::key_of(1, 'a') != cache::key_of('a', 1));

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
