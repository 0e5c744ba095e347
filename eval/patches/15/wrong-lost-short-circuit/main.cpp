#include "lib.hpp"
#include <utility>

template <int... I>
constexpr bool check(int v, std::integer_sequence<int, I...>) {
    return formcheck::accepts(v, formcheck::at_most<200 - I>{}...);
}

int main() {
    constexpr bool a = check(100, std::make_integer_sequence<int, 70>{});
    constexpr bool b = check(180, std::make_integer_sequence<int, 50>{});
    return a && !b ? 0 : 1;
}
