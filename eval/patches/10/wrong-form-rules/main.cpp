#include "lib.hpp"
#include <utility>
template <int... I>
constexpr bool check(int v, std::integer_sequence<int, I...>) {
    return forms::validate(v, forms::below<100 + I>{}...);
}
static_assert(check(5, std::make_integer_sequence<int, 60>{}));
static_assert(check(99, std::make_integer_sequence<int, 45>{}));
static_assert(!check(500, std::make_integer_sequence<int, 30>{}));
int main() { return 0; }
