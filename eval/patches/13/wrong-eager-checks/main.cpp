#include "lib.hpp"
#include <utility>

template <int... I>
constexpr int grade(int v, std::integer_sequence<int, I...>) { return form::first_broken(v, form::at_least{I}...); }

static_assert(grade(20, std::make_integer_sequence<int, 60>{}) == 21);
static_assert(grade(99, std::make_integer_sequence<int, 60>{}) == -1);
int main() { return 0; }
