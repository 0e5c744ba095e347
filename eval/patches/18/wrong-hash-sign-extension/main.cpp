#include "lib.hpp"
#include <utility>

template <int Shift, int... Is>
constexpr std::uint32_t name(std::integer_sequence<int, Is...>) {
    return symbol::id<static_cast<char>('a' + (Is + Shift) % 26)...>;
}

template <int... Shifts>
constexpr bool check(std::integer_sequence<int, Shifts...>) {
    return ((name<Shifts>(std::make_integer_sequence<int, 32>{}) != symbol::id<'a'>) && ...);
}

static_assert(symbol::id<'a'> == 0xe40c292cu);
static_assert(check(std::make_integer_sequence<int, 24>{}));

int main() { return 0; }
