#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, int... I>
bool run(T v, std::integer_sequence<int, I...>) { return form::validate(v, form::at_least{I}...); }

int main() {
    std::make_integer_sequence<int, 90> s;
    return run(200, s) && !run(short{50}, s) ? 0 : 1;
}
