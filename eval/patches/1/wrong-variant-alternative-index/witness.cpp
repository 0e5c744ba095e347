// Fault: when a type is listed twice (here through typedefs), index_of gives the last position and not the first.
#include "lib.hpp"
#include <cstdint>

int main() {
    return choice::index_of<std::uint64_t, bool, std::uint64_t, double, std::size_t> == 1 ? 0 : 1;
}
