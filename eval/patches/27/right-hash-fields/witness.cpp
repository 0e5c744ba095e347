#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
    std::uint64_t a = 1, b = 1;
    hashing::hash_fields(a, I...);
    for (std::size_t i = 0; i < sizeof...(I); ++i) hashing::mix(b, i);
    return a == b;
}
int main() {
    std::uint64_t a = 5, b = 5;
    hashing::hash_fields(a, 'x', a);
    hashing::mix(b, 'x');
    hashing::mix(b, b);
    return a == b && run(std::make_index_sequence<300>{}) && run(std::index_sequence<>{}) ? 0 : 1;
}
