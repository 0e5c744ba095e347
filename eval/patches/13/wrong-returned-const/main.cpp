#include "lib.hpp"
#include <utility>

template <std::size_t N> struct varchar { char text[N + 1]; };

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using table = orm::schema<varchar<I>...>;
    return (std::is_same_v<orm::column_t<I, table>, varchar<I>> && ...);
}

static_assert(check(std::make_index_sequence<48>{}));
int main() { return 0; }
