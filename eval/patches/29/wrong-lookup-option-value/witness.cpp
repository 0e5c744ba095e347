#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using S = config::settings<config::option<1, 0>, config::option<2, 9>, config::option<1, 30>>;
int main() { return S::get<1> != 0; }
