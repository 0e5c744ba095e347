// Edges: an empty table, repeats, absent routes, qualifiers, incomplete types, 300 routes.
#include "lib.hpp"
#include <type_traits>
#include <utility>

using signpost::slot_v;
struct home {};
struct index_page : home {};
struct later;

static_assert(slot_v<home> == 0);
static_assert(!signpost::router<>::serves<home>);
static_assert(slot_v<home, int, home, home> == 1);
static_assert(slot_v<home, const home, home&, index_page> == 3);
static_assert(slot_v<later, void, int[2], later> == 2);
static_assert(slot_v<void, int(), void> == 1);
static_assert(std::is_same_v<decltype(slot_v<home, home>), const std::size_t>);

template <std::size_t N> struct page {};
template <std::size_t... Is>
constexpr std::size_t last(std::index_sequence<Is...>) { return slot_v<page<299>, page<Is>...>; }

int main() { return last(std::make_index_sequence<300>{}) == 299 ? 0 : 1; }
