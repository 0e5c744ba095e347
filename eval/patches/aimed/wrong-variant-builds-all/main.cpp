#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t N> struct packet { int payload = 0; };
template <std::size_t... I> std::variant<packet<I>...> protocol(std::index_sequence<I...>);
using message = decltype(protocol(std::make_index_sequence<20>{}));
constexpr std::size_t known = wire::blank<message>(5).index();
constexpr std::size_t unknown = wire::blank<message>(99).index();
int main() { return known == 5 && unknown == 19 ? 0 : 1; }
