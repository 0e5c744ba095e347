// Edges: empty, one, repeats, nested chains, qualified and incomplete types, detection of non-chains, 300 tasks.
#include "lib.hpp"
#include <type_traits>

using saga::chain;
using saga::rollback_order_t;

struct later;
template <std::size_t> struct step;

static_assert(std::is_same_v<rollback_order_t<chain<>>, chain<>>);
static_assert(std::is_same_v<rollback_order_t<chain<later>>, chain<later>>);
static_assert(std::is_same_v<rollback_order_t<chain<int, int, char>>, chain<char, int, int>>);
static_assert(std::is_same_v<rollback_order_t<chain<chain<int, char>, long>>, chain<long, chain<int, char>>>);
static_assert(std::is_same_v<rollback_order_t<chain<const int, later&, void, void(int), char[2]>>,
                             chain<char[2], void(int), void, later&, const int>>);

template <class T>
concept undoable = requires { typename rollback_order_t<T>; };
static_assert(undoable<chain<int>> && !undoable<int>);

template <std::size_t... I>
constexpr bool long_chain(std::index_sequence<I...>) {
    return std::is_same_v<rollback_order_t<chain<step<I>...>>, chain<step<299 - I>...>>;
}
static_assert(long_chain(std::make_index_sequence<300>{}));

int main() { return 0; }
