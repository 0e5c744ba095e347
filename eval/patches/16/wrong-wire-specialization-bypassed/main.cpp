#include "lib.hpp"
#include <utility>
template <std::size_t... I>
constexpr std::size_t size(std::index_sequence<I...>) { return sizeof(wire::packet<char[I + 1]...>); }
static_assert(size(std::make_index_sequence<60>{}) == 1830);
static_assert(size(std::make_index_sequence<30>{}) == 465);
int main() { return 0; }
