#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool tag(std::index_sequence<I...>) {
    std::uint32_t h = wire::fnv_basis;
    for (std::size_t i = 0; i < sizeof...(I); ++i)
        h = wire::fnv_step(h, static_cast<unsigned char>(i + K));
    return wire::tag_hash<static_cast<unsigned char>(I + K)...>() == h;
}
template <std::size_t... K>
bool tags(std::index_sequence<K...>) { return (tag<K>(std::make_index_sequence<64>{}) && ...); }
int main() { return tags(std::make_index_sequence<24>{}) ? 0 : 1; }
