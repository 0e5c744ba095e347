#include "lib.hpp"
#include <utility>

using modpoly::evaluate;
constexpr std::uint32_t top = 0xFFFFFFFFu;
constexpr std::uint64_t reduced = top % modpoly::prime;

static_assert(evaluate<5>(9) == 5);
static_assert(evaluate<1000000007>(9) == 0);
static_assert(evaluate<top>(top) == reduced);
static_assert(evaluate<1, 2, 3>(10) == 321);
static_assert(evaluate<top, top>(top) == (reduced + reduced * reduced) % modpoly::prime);
static_assert(noexcept(evaluate<1, 2>(3)));

template <std::uint32_t... I>
constexpr std::uint32_t at_one(std::integer_sequence<std::uint32_t, I...>) { return evaluate<I...>(1); }
static_assert(at_one(std::make_integer_sequence<std::uint32_t, 300>{}) == 44850);

int main()
{
    volatile std::uint32_t x = 2;
    return evaluate<1, 0, 1, 1, 0>(x) == 13 ? 0 : 1;
}
