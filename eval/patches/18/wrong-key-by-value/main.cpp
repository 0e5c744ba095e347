#include "lib.hpp"
#include <utility>

template <int Wanted, int... Is>
constexpr std::size_t slot(std::integer_sequence<int, Is...>) {
    return settings::slot_of<Wanted, (Is * 10)...>::value;
}

template <int... Is>
constexpr bool check(std::integer_sequence<int, Is...> keys) {
    return ((slot<Is * 10>(keys) == static_cast<std::size_t>(Is)) && ...);
}

static_assert(check(std::make_integer_sequence<int, 32>{}));
static_assert(settings::slot_of<7, 1, 2, 3>::value == 3);

int main() { return 0; }
