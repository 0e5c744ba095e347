#include "lib.hpp"

template <std::size_t> struct column;
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using row = meta::list<column<I>...>;
    return (std::is_same_v<meta::at_t<I, row>, column<I>> && ...);
}
int main() { return check(std::make_index_sequence<64>{}) ? 0 : 1; }
