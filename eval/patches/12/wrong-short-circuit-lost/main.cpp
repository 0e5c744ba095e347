#include "lib.hpp"
#include <utility>

template <int... I>
bool check(int v, std::integer_sequence<int, I...>) {
    return forms::accepts(v, forms::at_least{I}...);
}

int main() {
    const auto rules = std::make_integer_sequence<int, 60>{};
    return check(100, rules) && !check(30, rules) ? 0 : 1;
}
