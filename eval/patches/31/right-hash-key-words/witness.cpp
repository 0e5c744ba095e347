#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

enum class colour { red = 3 };
static_assert(cache::hash_words(7) == 7);
static_assert(cache::hash_words(7, colour::red, -1) == cache::mix(cache::mix(7, 3), ~0ull));
template <std::size_t... I> bool run(std::index_sequence<I...>) {
    std::uint64_t want = 1;
    for (std::size_t i = 0; i < sizeof...(I); ++i) want = cache::mix(want, i);
    return cache::hash_words(1, I...) == want;
}
int main() { return !run(std::make_index_sequence<300>{}); }
