// Edges: an empty schema, none kept, order, repeats, const and incomplete keys, 300 keys.
#include "lib.hpp"

struct port { static constexpr bool reloadable = false; };
struct log_level { static constexpr bool reloadable = true; };
struct timeout { static constexpr bool reloadable = true; };
struct opaque;
namespace knobs {
template <> struct is_reloadable<opaque> { static constexpr int value = 2; };
}
template <int N> struct nth { static constexpr bool reloadable = N != 0; };

using knobs::reloadable_t;
using knobs::schema;
static_assert(std::is_same_v<reloadable_t<schema<>>, schema<>>);
static_assert(std::is_same_v<reloadable_t<schema<port, port>>, schema<>>);
static_assert(std::is_same_v<reloadable_t<schema<timeout>>, schema<timeout>>);
static_assert(std::is_same_v<reloadable_t<schema<timeout, port, log_level, timeout>>, schema<timeout, log_level, timeout>>);
static_assert(std::is_same_v<reloadable_t<schema<const timeout, opaque, port>>, schema<const timeout, opaque>>);

template <int... I>
constexpr bool wide(std::integer_sequence<int, I...>) {
    return std::is_same_v<reloadable_t<schema<nth<0>, nth<I + 1>...>>, schema<nth<I + 1>...>>;
}
static_assert(wide(std::make_integer_sequence<int, 299>{}));

int main() { return 0; }
