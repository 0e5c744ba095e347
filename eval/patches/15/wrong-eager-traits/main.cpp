#include "lib.hpp"
#include <utility>

template <int I> struct plugin { static constexpr int version = I + 1; };

template <class P>
constexpr bool loadable =
    plugkit::meets_v<P, std::is_class, std::is_empty, std::is_standard_layout,
                     std::is_trivially_copyable, plugkit::has_version>;

template <int... I>
constexpr bool all(std::integer_sequence<int, I...>) { return (loadable<plugin<I>> && ...); }

int main() {
    constexpr bool ok = all(std::make_integer_sequence<int, 80>{});
    return ok ? 0 : 1;
}
