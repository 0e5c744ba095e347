// Edges: an empty format, duplicates, a missing tag, qualifiers, odd types, 300 slots.
#include "lib.hpp"
#include <utility>
using namespace meshfmt;

static_assert(slot_v<position, format<>> == 0);
static_assert(!has_attribute_v<position, format<>>);
static_assert(slot_v<normal, format<position, normal, normal>> == 1);
static_assert(slot_v<texcoord<0>, format<position, normal>> == 2);
static_assert(slot_v<normal, format<const normal, normal&, normal>> == 2);
static_assert(slot_v<float[3], format<void, float*, float[3]>> == 2);

template <int... I>
constexpr std::size_t wide(std::integer_sequence<int, I...>) {
  return slot_v<texcoord<299>, format<texcoord<I>...>>;
}

int main() { return wide(std::make_integer_sequence<int, 300>{}) == 299 ? 0 : 1; }
