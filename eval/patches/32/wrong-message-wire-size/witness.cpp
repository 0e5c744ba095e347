#include "lib.hpp"
#include <cstdint>

using header = wire::group<std::uint16_t, std::uint32_t>;
int main() { return wire::size_of<wire::group<header, std::uint64_t>>::value == 14 ? 0 : 1; }
