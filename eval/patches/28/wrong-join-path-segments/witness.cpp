#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return route::join("", "usr", "lib") != "/usr/lib"; }
