#include "lib.hpp"
using namespace ecs;

struct Player {};
struct Frozen {};
struct Health { int points; };
template <class>
struct always { static constexpr int value = 2; };

static_assert(std::is_same_v<tags_t<>, Archetype<>>);
static_assert(std::is_same_v<tags_t<Health, int>, Archetype<>>);
static_assert(std::is_same_v<tags_t<Frozen, Health, Player, Frozen>, Archetype<Frozen, Player, Frozen>>);
static_assert(std::is_same_v<filter<always, void, const int, int&, char[2], Archetype<int>>::type,
                             Archetype<void, const int, int&, char[2], Archetype<int>>>);

template <std::size_t I>
struct Slot { static constexpr bool value = I % 140 == 0; };
template <class T>
struct marked { static constexpr bool value = T::value; };
template <std::size_t... I>
constexpr bool crowd(std::index_sequence<I...>) {
  return std::is_same_v<typename filter<marked, Slot<I>...>::type, Archetype<Slot<0>, Slot<140>, Slot<280>>>;
}
static_assert(crowd(std::make_index_sequence<290>{}));

int main() { return 0; }
