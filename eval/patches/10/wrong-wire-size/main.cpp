#include "lib.hpp"
#include <utility>
template <std::size_t N> struct bytes { char data[N]; };
template <std::size_t... I>
constexpr std::size_t packet(std::index_sequence<I...>) {
    return wire::size_of<wire::record<bytes<I + 1>...>>::value;
}
static_assert(packet(std::make_index_sequence<80>{}) == 3240);
static_assert(packet(std::make_index_sequence<60>{}) == 1830);
static_assert(packet(std::make_index_sequence<40>{}) == 820);
int main() { return 0; }
