#include "lib.hpp"
#include <utility>
using namespace ecs;
struct opaque;
static_assert(!has_component<archetype<>, int>);
static_assert(!has_component<int, int>);
static_assert(has_component<archetype<int>, int>);
static_assert(has_component<archetype<int, int, int>, int>);
static_assert(!has_component<archetype<const int, int&>, int>);
static_assert(has_component<archetype<opaque, void>, void>);
static_assert(has_component<archetype<opaque, void>, opaque>);
template <int... Is> archetype<char[Is + 1]...> wide(std::integer_sequence<int, Is...>);
using W = decltype(wide(std::make_integer_sequence<int, 300>{}));
static_assert(has_component<W, char[300]> && !has_component<W, char[301]>);
int main() { return 0; }
