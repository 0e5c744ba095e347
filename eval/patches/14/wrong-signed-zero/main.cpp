#include "lib.hpp"
#include <utility>
template <std::size_t... I>
constexpr double bus(std::index_sequence<I...>) { return audio::mix((0.5 * I)...); }
static_assert(bus(std::make_index_sequence<120>{}) == 3570.0);
static_assert(bus(std::make_index_sequence<64>{}) == 1008.0);
int main() { return 0; }
