#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return md::is_static<4, 0, md::dynamic> ? 1 : 0; }
