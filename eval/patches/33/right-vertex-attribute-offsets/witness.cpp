#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    return std::is_same_v<typename gfx::attribute_offsets<(2 * I + 1)...>::type, std::index_sequence<(I * I)...>>;
}
static_assert(std::is_same_v<gfx::attribute_offsets<>::type, std::index_sequence<>>);
static_assert(std::is_same_v<gfx::attribute_offsets<12, 0, 8>::type, std::index_sequence<0, 12, 12>>);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
