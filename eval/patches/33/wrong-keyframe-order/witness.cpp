#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return anim::in_order<-12, 0, 24> ? 0 : 1; }
