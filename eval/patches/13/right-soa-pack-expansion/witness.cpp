#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using soa::record;
using soa::strip;
using soa::transposed_t;
struct Incomplete;

static_assert(std::is_same_v<transposed_t<record<>>, record<>>);
static_assert(std::is_same_v<transposed_t<record<const int>>, record<strip<const int>>>);
static_assert(std::is_same_v<transposed_t<record<void, int&, Incomplete>>,
                             record<strip<void>, strip<int&>, strip<Incomplete>>>);
static_assert(std::is_same_v<transposed_t<record<record<int>, int, int>>,
                             record<strip<record<int>>, strip<int>, strip<int>>>);

template <std::size_t... I>
constexpr bool wide(std::index_sequence<I...>)
{
    return std::is_same_v<transposed_t<record<char[I + 1]...>>, record<strip<char[I + 1]>...>>;
}
static_assert(wide(std::make_index_sequence<300>{}));

int main() { return 0; }
