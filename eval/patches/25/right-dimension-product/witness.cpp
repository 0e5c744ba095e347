// The empty product, soft failure on a non-dimension and 300 factors are as before.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace units;

template <class A, class B, class = void>
constexpr bool multiplies = false;
template <class A, class B>
constexpr bool multiplies<A, B, std::void_t<product_t<A, B>>> = true;

static_assert(std::is_same_v<product_t<>, scalar>);
static_assert(std::is_same_v<product_t<mass, length, frequency, frequency>, dim<1, 1, -2>>);
static_assert(multiplies<mass, length> && !multiplies<mass, int> && !multiplies<const mass, length>);

template <std::size_t... I>
constexpr bool many(std::index_sequence<I...>)
{
    return std::is_same_v<product_t<dim<static_cast<int>(I % 2), 1, 0>...>, dim<150, 300, 0>>;
}
static_assert(many(std::make_index_sequence<300>{}));

int main() {}
