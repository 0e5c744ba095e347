#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return audio::mix(0, 30000, 30000, -30000) == 2767 ? 0 : 1; }
