#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return uart::checksum(0xffff, 0xffff, 0x0001) == 0xfffe ? 0 : 1; }
