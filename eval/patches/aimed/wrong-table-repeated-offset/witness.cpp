// Slip: the binary search stops at any equal offset, so with empty rows (repeated offsets) it names an empty row.
#include "lib.hpp"
#include <array>
inline constexpr std::array<std::size_t, 5> starts{{0, 2, 5, 5, 9}};
int main() { return ragged::row_of<starts, 5> == 3 ? 0 : 1; }
