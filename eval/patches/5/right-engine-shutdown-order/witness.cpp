// Edges: empty, single, repeated, qualified and nested entries, detection, a long sequence.
#include "lib.hpp"
#include <type_traits>

using ignition::Sequence;
using ignition::shutdown_order_t;
struct Audio;

static_assert(std::is_same_v<shutdown_order_t<Sequence<>>, Sequence<>>);
static_assert(std::is_same_v<shutdown_order_t<Sequence<Audio>>, Sequence<Audio>>);
static_assert(std::is_same_v<shutdown_order_t<Sequence<const int, Audio&, void, char[2], void>>,
                             Sequence<void, char[2], void, Audio&, const int>>);
static_assert(std::is_same_v<shutdown_order_t<Sequence<Sequence<int, char>, Audio>>,
                             Sequence<Audio, Sequence<int, char>>>);

template <class T, class = void> constexpr bool stoppable = false;
template <class T> constexpr bool stoppable<T, std::void_t<shutdown_order_t<T>>> = true;
static_assert(stoppable<Sequence<int>> && !stoppable<int>);

template <int> struct Stage;
template <int... I>
constexpr bool reverses(std::integer_sequence<int, I...>) {
    return std::is_same_v<shutdown_order_t<Sequence<Stage<I>...>>, Sequence<Stage<299 - I>...>>;
}
static_assert(reverses(std::make_integer_sequence<int, 300>{}));

int main() { return 0; }
