#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
    std::uint64_t a = 1, b = 1;
    hashing::hash_fields(a, int(I)...);
    for (std::size_t i = 0; i < sizeof...(I); ++i) hashing::mix(b, i);
    return a == b;
}
int main() { return run(std::make_index_sequence<180>{}) ? 0 : 1; }
