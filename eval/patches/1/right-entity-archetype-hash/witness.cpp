// Edges: empty, order, repeats, const, an incomplete type with traits, a signed id, 300 components.
#include "lib.hpp"
#include <utility>

struct position { static constexpr int component_id = 3; };
struct velocity { enum { component_id = 9 }; };
struct foreign;
namespace hive {
template <> struct component_traits<foreign> { static constexpr int id = -2; };
}
template <std::size_t N> struct component { static constexpr unsigned component_id = N + 1; };

using hive::archetype_hash;
constexpr hive::hash_t empty = 14695981039346656037ull;
constexpr hive::hash_t step(hive::hash_t h, hive::hash_t id) { return (h ^ id) * 1099511628211ull; }

static_assert(archetype_hash<>() == empty, "");
static_assert(archetype_hash<const position>() == step(empty, 3), "");
static_assert(archetype_hash<position, velocity>() == step(step(empty, 9), 3), "");
static_assert(archetype_hash<position, position>() == step(step(empty, 3), 3), "");
static_assert(archetype_hash<foreign>() == step(empty, hive::hash_t(-2)), "");
static_assert(noexcept(archetype_hash<position>()), "");

template <std::size_t... I>
constexpr hive::hash_t wide(std::index_sequence<I...>) { return archetype_hash<component<I>...>(); }

int main() {
    constexpr hive::hash_t key = wide(std::make_index_sequence<300>{});
    hive::hash_t expected = empty;
    for (unsigned id = 300; id != 0; --id) expected = step(expected, id);
    return key == expected ? 0 : 1;
}
