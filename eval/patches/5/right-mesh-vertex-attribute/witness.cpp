#include "lib.hpp"
#include <type_traits>
#include <utility>
using namespace polymesh;

struct opaque;
using odd = vertex_layout<const float, float[3], void, opaque, int&&, int(int), const float>;
template <std::size_t I, class L, class T> constexpr bool is = std::is_same_v<attribute_t<I, L>, T>;
static_assert(is<0, odd, const float> && is<1, odd, float[3]> && is<2, odd, void>);
static_assert(is<3, odd, opaque> && is<4, odd, int&&> && is<5, odd, int(int)> && is<6, odd, const float>);
static_assert(is<7, odd, unbound> && is<std::size_t(-1), odd, unbound>);
static_assert(is<0, vertex_layout<>, unbound>);

template <class L, class = void> constexpr bool has = false;
template <class L> constexpr bool has<L, std::void_t<attribute_t<0, L>>> = true;
static_assert(has<odd> && !has<int>);

template <std::size_t... Is>
vertex_layout<char[Is + 1]...> wide(std::index_sequence<Is...>);
static_assert(is<299, decltype(wide(std::make_index_sequence<300>{})), char[300]>);

int main() { return 0; }
