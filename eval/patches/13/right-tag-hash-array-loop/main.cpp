#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Tag, std::size_t... I>
bool check_tag(std::index_sequence<I...>) {
    constexpr std::uint32_t got = wire::tag_hash<static_cast<unsigned char>(Tag + 3 * I)...>();
    std::uint32_t want = wire::fnv_basis;
    for (std::size_t i = 0; i != sizeof...(I); ++i) want = wire::mix(want, static_cast<unsigned char>(Tag + 3 * i));
    return got == want;
}

template <std::size_t... Tag>
bool check_all(std::index_sequence<Tag...>) {
    return (check_tag<Tag>(std::make_index_sequence<60>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<24>{}) ? 0 : 1; }
