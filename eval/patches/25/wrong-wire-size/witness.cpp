// An array field counts all of its elements.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using hello = msg::record<unsigned char, char[32]>;

int main() { return msg::wire_size_v<hello> == 33 ? 0 : 1; }
