#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace ecs;

template <int> struct Tag;

static_assert(slot_of<int> == no_slot);
static_assert(slot_of<int, char, int, int> == 1);
static_assert(slot_of<int, const int, int&, int[1]> == no_slot);
static_assert(slot_of<void, int(), void> == 1);
static_assert(!archetype<>::has<int> && archetype<Tag<0>>::has<Tag<0>>);
static_assert(std::is_same_v<decltype(slot_of<int, int>), const std::size_t>);

template <class Wanted, int... I>
constexpr std::size_t many(std::integer_sequence<int, I...>) { return slot_of<Wanted, Tag<I>...>; }

int main() {
    CHECK(many<Tag<299>>(std::make_integer_sequence<int, 300>{}) == 299);
    CHECK(many<Tag<300>>(std::make_integer_sequence<int, 300>{}) == no_slot);
    return 0;
}
