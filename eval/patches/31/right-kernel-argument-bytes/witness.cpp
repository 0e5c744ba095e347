#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct alignas(32) Wide { char c; };
template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) { return launch::args_bytes<decltype(I)...>; }
static_assert(launch::args_bytes<> == 0 && launch::args_bytes<char, Wide, char> == 65);
static_assert(launch::args_end<3, int&>::value == 8);
static_assert(run(std::make_index_sequence<300>{}) == 300 * sizeof(std::size_t));
int main() {}
