#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace units;
struct opaque;
static_assert(addable<> && addable<void> && addable<opaque, opaque>);
static_assert(!addable<int, const int> && !addable<int, int&>);
static_assert(!addable<int, char, int> && !addable<int, char, int, char>);
static_assert(!addable<int, int, char> && !addable<char, int, int>);
static_assert(std::is_base_of_v<std::true_type, homogeneous<int, int, int>>);
static_assert(std::is_base_of_v<std::false_type, homogeneous<int, int, long>>);

template <std::size_t>
struct tag {};
template <std::size_t D, std::size_t... I>
constexpr bool many(std::index_sequence<I...>) { return homogeneous<tag<I / D>...>::value; }
static_assert(many<300>(std::make_index_sequence<300>{}));
static_assert(!many<299>(std::make_index_sequence<300>{}));

int main() { return 0; }
