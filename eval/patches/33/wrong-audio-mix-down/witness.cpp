#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return audio::mix_down(1.0f, 1e-9f, -1.0f) == 0.0f ? 0 : 1; }
