// Duplicates give the first place, qualifiers count, and 0 or 300 events work.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct incomplete;
using R = bus::registry<const int, int, incomplete, int, void>;
static_assert(bus::event_id<int, R>::value == 1);
static_assert(bus::event_id<incomplete, R>::value == 2);
static_assert(bus::event_id<int&, R>::value == bus::unknown);
static_assert(bus::event_id<int, bus::registry<>>::value == bus::unknown);
static_assert(std::is_base_of_v<std::integral_constant<std::ptrdiff_t, 4>, bus::event_id<void, R>>);

template <std::size_t... I>
bus::registry<char[I + 1]...> many(std::index_sequence<I...>);
static_assert(bus::event_id<char[300], decltype(many(std::make_index_sequence<300>{}))>::value == 299);

int main() {}
