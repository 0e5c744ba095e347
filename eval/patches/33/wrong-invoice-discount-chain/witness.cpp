#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return billing::discounted<1999, 10> == 1800 ? 0 : 1; }
