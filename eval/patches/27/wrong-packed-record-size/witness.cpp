#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct alignas(16) vector_tag {};
int main() { return layout::record_size<char, vector_tag, char> == 2 ? 0 : 1; }
