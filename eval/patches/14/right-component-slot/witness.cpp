#include "lib.hpp"
#include <utility>
using namespace ecs;

struct opaque;
static_assert(slot_of<int, archetype<>> == -1);
static_assert(slot_of<int, int> == -1);
static_assert(slot_of<int, archetype<int>> == 0);
static_assert(slot_of<int, archetype<char, int, int>> == 1);
static_assert(slot_of<int, archetype<const int, int&, int[1]>> == -1);
static_assert(slot_of<void, archetype<opaque, int(), void>> == 2);

template <int> struct c;
template <int... I>
constexpr int last(std::integer_sequence<int, I...>) { return slot_of<c<299>, archetype<c<I>...>>; }
static_assert(last(std::make_integer_sequence<int, 300>{}) == 299);

int main() { return 0; }
