#include "lib.hpp"
#include <type_traits>

template <std::size_t K, std::size_t... I>
constexpr bool board(std::index_sequence<I...>) {
    return std::is_same_v<typename flash::offsets<4096, (I * 0 + K * 512)...>::type, flash::table<(4096 + I * K * 512)...>>;
}
template <std::size_t... K>
constexpr bool all(std::index_sequence<K...>) {
    return (board<K + 1>(std::make_index_sequence<24>{}) && ...);
}
int main() { return all(std::make_index_sequence<40>{}) ? 0 : 1; }
