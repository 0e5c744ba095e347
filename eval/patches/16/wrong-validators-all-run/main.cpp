#include "lib.hpp"
#include <utility>
template <int... I>
constexpr bool check(int v, std::integer_sequence<int, I...>) {
    return form::validate(v, form::below<200 - I>{}...);
}
static_assert(check(10, std::make_integer_sequence<int, 60>{}));
static_assert(!check(170, std::make_integer_sequence<int, 60>{}));
int main() { return 0; }
