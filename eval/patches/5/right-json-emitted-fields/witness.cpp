// Edges: no fields, none kept, repeats, order, const descriptors, integer flags, 300 fields.
#include "lib.hpp"
#include <type_traits>

using jotter::field_list;
template <class... Fs> using out = typename jotter::emitted_fields<Fs...>::type;

struct id { static constexpr bool transient = false; };
struct name { enum { transient = 0 }; };
struct cache { static constexpr int transient = 4; };

static_assert(std::is_same_v<out<>, field_list<>>);
static_assert(std::is_same_v<out<cache, cache>, field_list<>>);
static_assert(std::is_same_v<out<id>, field_list<id>>);
static_assert(std::is_same_v<out<name, cache, const id, name>, field_list<name, const id, name>>);

template <std::size_t N> struct f { static constexpr bool transient = N % 100 != 99; };
template <std::size_t... Is> out<f<Is>...> wide(std::index_sequence<Is...>);
static_assert(std::is_same_v<decltype(wide(std::make_index_sequence<300>{})), field_list<f<99>, f<199>, f<299>>>);

int main() { return 0; }
