#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace ecs;
struct opaque;
static_assert(slot_of<int>(registry<>{}) == 0);
static_assert(slot_of<int>(registry<char, long>{}) == 2);
static_assert(slot_of<int>(registry<char, int, int>{}) == 1);
static_assert(slot_of<int>(registry<const int, int&, int>{}) == 2);
static_assert(slot_of<void>(registry<opaque, int(), int[], void>{}) == 3);

template <std::size_t>
struct tag {};
template <std::size_t... I>
constexpr std::size_t last(std::index_sequence<I...>) { return slot_of<tag<299>>(registry<tag<I>...>{}); }
static_assert(last(std::make_index_sequence<300>{}) == 299);

int main() { return slot_of<opaque>(registry<opaque>{}) == 0 ? 0 : 1; }
