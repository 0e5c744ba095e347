#include "lib.hpp"
#include <type_traits>

template <std::size_t Base, std::size_t... I>
constexpr bool bank(std::index_sequence<I...>) {
    using got = typename flashmap::layout<Base, flashmap::sizes<(2 * I + 1)...>>::type;
    return std::is_same_v<got, flashmap::starts<(Base + I * I)...>>;
}

int main() {
    std::make_index_sequence<120> n{};
    return bank<0>(n) && bank<0x10000>(n) && bank<0x20000>(n) && bank<0x30000>(n) && bank<0x40000>(n) ? 0 : 1;
}
