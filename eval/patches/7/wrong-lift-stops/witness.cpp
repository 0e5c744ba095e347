// The rounded-up division assumes a positive step, so a descending schedule gets extra stops.
#include "lib.hpp"

#include <type_traits>

static_assert(std::is_same_v<lift::Stops<10, 0, -2>, lift::Schedule<10, 8, 6, 4, 2>>);

int main() {}
