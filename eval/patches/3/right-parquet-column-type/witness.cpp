// Edges: an empty schema, an index past the end, odd types, 300 columns.
#include "lib.hpp"
#include <type_traits>
#include <utility>

template <class S, std::size_t I, class = void> struct has : std::false_type {};
template <class S, std::size_t I> struct has<S, I, std::void_t<typename S::template column<I>>> : std::true_type {};

struct Opaque;
using Odd = parq::schema<void, const int, int&, char[12], Opaque, int(long), const int>;
static_assert(std::is_same_v<Odd::column<0>, void>);
static_assert(std::is_same_v<Odd::column<1>, const int>);
static_assert(std::is_same_v<Odd::column<2>, int&>);
static_assert(std::is_same_v<Odd::column<3>, char[12]>);
static_assert(std::is_same_v<Odd::column<4>, Opaque>);
static_assert(std::is_same_v<Odd::column<5>, int(long)>);
static_assert(has<Odd, 6>::value && !has<Odd, 7>::value);
static_assert(!has<Odd, static_cast<std::size_t>(-1)>::value);
static_assert(!has<parq::schema<>, 0>::value);

template <std::size_t... I> parq::schema<parq::fixed_len_byte_array<I + 1>...> wide(std::index_sequence<I...>);
using Wide = decltype(wide(std::make_index_sequence<300>{}));

int main() { return parq::plain_page_bytes<Wide, 299>(2) == 600 ? 0 : 1; }
