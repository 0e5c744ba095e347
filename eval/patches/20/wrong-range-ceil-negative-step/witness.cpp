// Slip: the count rounds up only for a positive remainder, so an uneven descending range loses its last element.
#include "lib.hpp"
#include <type_traits>
int main() { return std::is_same_v<tiling::range<10, 0, -4>::type, tiling::offsets<10, 6, 2>> ? 0 : 1; }
