// Edges: empty table, first of two rows, cv and references, void and array targets, SFINAE, 300 rows.
#include "lib.hpp"
#include <type_traits>
#include <utility>

using namespace turnstile;
struct idle;
struct busy;
struct go;
template <std::size_t N> struct phase;

using machine = table<row<idle, go, busy>, row<idle, go, idle>, row<busy, go, void>,
                      row<busy, const go, const idle>, row<busy, go&, int[3]>>;
static_assert(std::is_same_v<next_state_t<table<>, idle, go>, idle>);
static_assert(std::is_same_v<next_state_t<machine, idle, go>, busy>);
static_assert(std::is_same_v<next_state_t<machine, busy, go>, void>);
static_assert(std::is_same_v<next_state_t<machine, busy, const go>, const idle>);
static_assert(std::is_same_v<next_state_t<machine, busy, go&>, int[3]>);
static_assert(std::is_same_v<next_state_t<machine, const idle, go>, const idle>);

template <class T, class = void> constexpr bool is_table = false;
template <class T> constexpr bool is_table<T, std::void_t<next_state_t<T, idle, go>>> = true;
static_assert(is_table<machine> && !is_table<int> && !is_table<table<int>>);

template <std::size_t... I>
table<row<phase<I>, go, phase<I + 1>>...> chain(std::index_sequence<I...>);
using wide = decltype(chain(std::make_index_sequence<300>{}));
static_assert(std::is_same_v<next_state_t<wide, phase<299>, go>, phase<300>>);

int main() { return 0; }
