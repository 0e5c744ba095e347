#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return tensor::shape<tensor::dynamic, 0, 3>::is_static ? 1 : 0; }
