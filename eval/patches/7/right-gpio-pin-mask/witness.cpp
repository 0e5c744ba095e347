#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using board::pin_group;

static_assert(pin_group<>::mask == 0);
static_assert(pin_group<3, 3, 0>::mask == 9);
static_assert(pin_group<63>::mask == 0x8000000000000000ull);
static_assert(pin_group<64, 1, 4000000000u>::mask == 2);
static_assert(std::is_same_v<decltype(pin_group<>::mask), const std::uint64_t>);

template <unsigned... I>
constexpr std::uint64_t rising(std::integer_sequence<unsigned, I...>) { return pin_group<I...>::mask; }
template <unsigned... I>
constexpr std::uint64_t falling(std::integer_sequence<unsigned, I...>) { return pin_group<(300 - I)...>::mask; }

int main() {
    CHECK(rising(std::make_integer_sequence<unsigned, 200>{}) == ~std::uint64_t{0});
    CHECK(rising(std::make_integer_sequence<unsigned, 201>{}) == ~std::uint64_t{0});
    CHECK(falling(std::make_integer_sequence<unsigned, 300>{}) == ~std::uint64_t{1});
    return 0;
}
