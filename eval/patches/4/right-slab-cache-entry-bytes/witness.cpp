// Edges: no fields, padding and order, over-aligned, arrays, references, huge fields, 300 fields.
#include "lib.hpp"
#include <type_traits>
#include <utility>

using slabcache::entry_bytes;

struct alignas(64) line { char c; };
struct nothing {};

static_assert(entry_bytes<> == 16);
static_assert(entry_bytes<int> == 16);
static_assert(entry_bytes<char, double, char> == 32);
static_assert(entry_bytes<char, char, double> == 24);
static_assert(entry_bytes<line, char> == 136);
static_assert(entry_bytes<char[5]> == 24);
static_assert(entry_bytes<const volatile short, nothing, char&> == 16);
static_assert(entry_bytes<char[5000000000]> == 5000000016);
static_assert(slabcache::entries_per_slab<100> == 6);
static_assert(std::is_same_v<decltype(entry_bytes<int>), const std::size_t>);

template <std::size_t I>
struct cell { int v; };
template <std::size_t... I>
constexpr std::size_t wide(std::index_sequence<I...>) {
  return entry_bytes<cell<I>...>;
}
static_assert(wide(std::make_index_sequence<300>{}) == 1216);

int main() { return 0; }
