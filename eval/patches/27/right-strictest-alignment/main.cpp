#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return alignof(arena::block<64, char[I + 1]..., double>);
}
int main() { return run(std::make_index_sequence<220>{}) == alignof(double) ? 0 : 1; }
