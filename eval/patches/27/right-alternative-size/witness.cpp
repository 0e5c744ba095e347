#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> std::size_t run(std::size_t k, std::index_sequence<I...>) {
    return msg::alternative_size<char[I + 1]...>(k);
}
static_assert(msg::alternative_size<char>(1) == 0);
static_assert(msg::alternative_size<char, double&>(1) == sizeof(double));
static_assert(msg::alternative_size<char, int>(std::size_t(-1)) == 0);
int main() { return run(299, std::make_index_sequence<300>{}) == 300 ? 0 : 1; }
