#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return stencil::upper_reach_v<stencil::shape<-3, -1, -2>> != -1; }
