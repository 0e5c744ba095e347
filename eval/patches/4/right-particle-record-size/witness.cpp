#include "lib.hpp"
#include <utility>
using swarm::record_size;

struct alignas(64) Line { char c; };
struct Tag {};
struct Same { char a; double b; short c; };

static_assert(record_size<>::value == 0);
static_assert(record_size<char>::value == 1);
static_assert(record_size<Tag, Tag>::value == 2);
static_assert(record_size<char, double, short>::value == sizeof(Same));
static_assert(record_size<char, Line, char>::value == 192);
static_assert(record_size<const float[3], volatile char>::value == 16);
static_assert(record_size<char[1ull << 33], int>::value == (1ull << 33) + 4);
static_assert(std::is_base_of_v<std::integral_constant<std::size_t, 8>, record_size<char, int>>);

template <std::size_t... I> constexpr std::size_t wide(std::index_sequence<I...>) {
    return record_size<std::conditional_t<I % 2 == 0, char, int>...>::value;
}
static_assert(wide(std::make_index_sequence<300>{}) == 1200);

int main() { return swarm::halo_bytes<int, char>(3) == 24 ? 0 : 1; }
