#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace forth;
struct opaque;
static_assert(std::is_same_v<pop_t<0, stack<>>, stack<>>);
static_assert(std::is_same_v<pop_t<3, stack<>>, stack<>>);
static_assert(std::is_same_v<pop_t<0, stack<int, char>>, stack<int, char>>);
static_assert(std::is_same_v<pop_t<2, stack<int, char>>, stack<>>);
static_assert(std::is_same_v<pop_t<static_cast<std::size_t>(-1), stack<int, char>>, stack<>>);
static_assert(std::is_same_v<pop_t<1, stack<void, const int, int&, opaque, char[2], int(), void>>,
                             stack<const int, int&, opaque, char[2], int(), void>>);

template <std::size_t>
struct tag {};
template <std::size_t... I>
stack<tag<I>...> deep(std::index_sequence<I...>);
static_assert(std::is_same_v<pop_t<299, decltype(deep(std::make_index_sequence<300>{}))>, stack<tag<299>>>);

int main() { return 0; }
