#include "lib.hpp"
#include <utility>
template <std::size_t>
struct uniform { char bytes[20]; };
template <std::size_t... I>
constexpr std::size_t block(std::index_sequence<I...>) { return gpu::registers<uniform<I>...>::value; }
static_assert(block(std::make_index_sequence<100>{}) == 200);
static_assert(block(std::make_index_sequence<70>{}) == 140);
int main() { return 0; }
