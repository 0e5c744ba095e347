// Edges: no alternatives, one, size and alignment from different types, references, huge and abstract types, 300 types.
#include "lib.hpp"
#include <type_traits>
#include <utility>

struct alignas(64) line { char c; };
struct shape { virtual void draw() = 0; };
using sum::storage;

static_assert(storage<>::size == 1 && storage<>::align == 1 && sizeof(storage<>) == 1);
static_assert(storage<double>::size == 8 && storage<double>::align == 8);
static_assert(storage<char[13], double>::size == 13 && sizeof(storage<char[13], double>) == 16);
static_assert(storage<line, char[100]>::size == 100 && alignof(storage<line, char[100]>) == 64);
static_assert(storage<const short&, char>::size == 2);
static_assert(storage<char, shape, char>::align == alignof(shape));
static_assert(storage<int, char[5000000000]>::size == 5000000000);
static_assert(std::is_same_v<decltype(storage<int>::size), const std::size_t>);
static_assert(std::is_trivial_v<storage<int, line>>);

template <std::size_t... I>
constexpr std::size_t widest(std::index_sequence<I...>) { return storage<char[I + 1]...>::size; }
static_assert(widest(std::make_index_sequence<300>{}) == 300);

int main() { return 0; }
