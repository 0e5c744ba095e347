#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    using Back = typename transit::return_trip<transit::route<static_cast<int>(I)...>>::type;
    return std::is_same_v<Back, transit::route<static_cast<int>(299 - I)...>>;
}
static_assert(std::is_same_v<transit::return_trip<transit::route<>>::type, transit::route<>>);
static_assert(std::is_same_v<transit::return_trip<transit::route<4, 4, -1>>::type, transit::route<-1, 4, 4>>);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
