#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
bool splits_in_the_middle() {
    trie::Key<N> a{}, b{};
    b.bytes[N / 2] = 1;
    return trie::common_prefix(a, b) == N / 2;
}

template <std::size_t... K>
bool all(std::index_sequence<K...>) { return (splits_in_the_middle<32 + 4 * K>() && ...); }

int main() { return all(std::make_index_sequence<24>{}) ? 0 : 1; }
