#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return archive::compare_name<8>("caf\xC3\xA9", "cafe") != 1; }
