#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
    std::uint64_t want = cache::fnv_basis;
    for (std::size_t i = 0; i < sizeof...(I); ++i) want = cache::mix(want, i);
    return cache::hash_words(cache::fnv_basis, T(I)...) == want;
}
int main() { return !(run<int>(std::make_index_sequence<180>{}) && run<long>(std::make_index_sequence<150>{}) && run<unsigned>(std::make_index_sequence<120>{})); }
