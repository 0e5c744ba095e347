#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace reactive;
struct opaque;
static_assert(std::is_same_v<observed_t<inputs<>>, inputs<>>);
static_assert(std::is_same_v<observed_t<inputs<void, const int&, opaque>>,
                             inputs<observer<void>, observer<const int&>, observer<opaque>>>);
static_assert(std::is_same_v<observed_t<inputs<inputs<int>, int, int>>,
                             inputs<observer<inputs<int>>, observer<int>, observer<int>>>);

template <std::size_t>
struct tag {};
template <std::size_t... I>
constexpr bool big(std::index_sequence<I...>) {
    return std::is_same_v<observed_t<inputs<tag<I>...>>, inputs<observer<tag<I>>...>>;
}
static_assert(big(std::make_index_sequence<300>{}));

int main() { return 0; }
