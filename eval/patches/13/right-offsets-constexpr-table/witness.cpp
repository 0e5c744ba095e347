#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using flash::partition_offsets;
using flash::words;

static_assert(std::is_same_v<partition_offsets<>::type, words<>>);
static_assert(std::is_same_v<partition_offsets<9>::type, words<0>>);
static_assert(std::is_same_v<partition_offsets<4, 0, 2, 7>::type, words<0, 4, 4, 6>>);
static_assert(std::is_same_v<partition_offsets<0xffffffffu, 2, 1>::type, words<0, 0xffffffffu, 1>>);

template <unsigned... I>
constexpr bool wide(std::integer_sequence<unsigned, I...>) {
    return std::is_same_v<typename partition_offsets<(1 + 0 * I)...>::type, words<I...>>;
}
static_assert(wide(std::make_integer_sequence<unsigned, 300>{}));

int main() { return 0; }
