#include "lib.hpp"
#include <type_traits>
#include <utility>

using arena::footprint;
struct empty {};
struct alignas(64) line {
    char c;
};

static_assert(footprint<>::bytes == 0);
static_assert(footprint<empty, empty>::bytes == 2);
static_assert(footprint<char, int>::bytes == 8);
static_assert(footprint<int, char>::bytes == 5);
static_assert(footprint<char, line, char>::bytes == 129);
static_assert(footprint<char[3], const short[2]>::bytes == 8);
static_assert(footprint<char&, int&&>::bytes == 8);
static_assert(std::is_same_v<decltype(footprint<int>::bytes), const std::size_t>);
static_assert(std::is_empty_v<footprint<void>>); // bytes is not asked for

template <int... I>
constexpr std::size_t many(std::integer_sequence<int, I...>) { return footprint<decltype(I)...>::bytes; }
static_assert(many(std::make_integer_sequence<int, 270>{}) == 270 * sizeof(int));

int main() { return 0; }
