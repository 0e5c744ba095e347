#include "lib.hpp"
#include <type_traits>
#include <utility>

using namespace rowstore;

template <std::size_t I, class S, class = void>
struct has_column : std::false_type {};
template <std::size_t I, class S>
struct has_column<I, S, std::void_t<column_t<I, S>>> : std::true_type {};

struct Blob;
using Odd = Schema<const int, void, char[4], Blob&&>;
static_assert(std::is_same_v<select_t<Odd, 0, 1, 2, 3>, Odd>);
static_assert(std::is_same_v<select_t<Odd>, Schema<>>);
static_assert(has_column<3, Odd>::value);
static_assert(!has_column<4, Odd>::value);
static_assert(!has_column<~std::size_t{0}, Odd>::value);
static_assert(!has_column<0, Schema<>>::value);
static_assert(!has_column<0, int>::value);

template <std::size_t>
struct Col;
template <std::size_t... I>
constexpr bool wide(std::index_sequence<I...>) {
  return std::is_same_v<column_t<299, Schema<Col<I>...>>, Col<299>>;
}
static_assert(wide(std::make_index_sequence<300>{}));

int main() { return 0; }
