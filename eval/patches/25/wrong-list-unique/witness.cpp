// A repeated type keeps its first place.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<tl::unique_t<tl::list<int, char, int>>, tl::list<int, char>>);

int main() {}
