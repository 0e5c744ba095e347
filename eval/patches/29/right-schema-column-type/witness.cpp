#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, class = void> constexpr bool has = false;
template <class T> constexpr bool has<T, std::void_t<typename T::type>> = true;
template <std::size_t> struct col;
template <std::size_t... I> orm::schema<col<I>...> make(std::index_sequence<I...>);
using S = orm::schema<const void, int&, int[], void()>;
static_assert(std::is_same_v<orm::column_t<0, S>, const void>);
static_assert(std::is_same_v<orm::column_t<2, S>, int[]>);
static_assert(!has<orm::column<4, S>> && !has<orm::column<0, orm::schema<>>>);
static_assert(std::is_same_v<orm::column_t<299, decltype(make(std::make_index_sequence<300>{}))>, col<299>>);
int main() {}
