#include "lib.hpp"
#include <type_traits>
#include <utility>
using namespace relay;

template <class> struct Slot;
template <class T> using Same = T;
template <class T> using Pointer = T*;

static_assert(std::is_same_v<WrapEachT<Slot, EventList<>>, EventList<>>);
static_assert(std::is_same_v<WrapEachT<Slot, EventList<int, void, int>>, EventList<Slot<int>, Slot<void>, Slot<int>>>);
static_assert(std::is_same_v<WrapEachT<Pointer, EventList<const int, void>>, EventList<const int*, void*>>);
using Odd = EventList<int&&, char[2], EventList<>, EventList<int, long>>;
static_assert(std::is_same_v<WrapEachT<Same, Odd>, Odd>);

template <int> struct Tag;
template <int... I>
constexpr bool wide(std::integer_sequence<int, I...>) {
    return std::is_same_v<WrapEachT<Slot, EventList<Tag<I>...>>, EventList<Slot<Tag<I>>...>>;
}
static_assert(wide(std::make_integer_sequence<int, 300>{}));

int main() { return 0; }
