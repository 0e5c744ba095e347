#include "lib.hpp"

template <std::size_t> struct stage {};
template <std::size_t Shift, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    return std::is_same_v<tl::reverse_t<tl::list<stage<(I + Shift) % 40>...>>, tl::list<stage<(39 - I + Shift) % 40>...>>;
}
template <std::size_t... S>
constexpr bool all(std::index_sequence<S...> s) { return (check<S>(s) && ...); }
int main() { return all(std::make_index_sequence<40>{}) ? 0 : 1; }
