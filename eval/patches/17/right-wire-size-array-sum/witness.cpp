#include "lib.hpp"
#include <type_traits>
#include <utility>
using namespace wire;
static_assert(packed_size<>::value == 0, "");
static_assert(frame_size<>() == 4, "");
static_assert(packed_size<char, double&, const char[7]>::value == 8 + sizeof(double), "");
static_assert(std::is_same<decltype(packed_size<char>::value), const std::size_t>::value, "");
template <std::size_t... Is>
constexpr std::size_t wide(std::index_sequence<Is...>) { return packed_size<char[Is + 1]...>::value; }
static_assert(wide(std::make_index_sequence<300>{}) == 45150, "");
int main() { return 0; }
