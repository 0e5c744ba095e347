#include "lib.hpp"
#include <type_traits>
using namespace simdkit;
static_assert(std::is_same_v<identity_shuffle<0>, lanes<>>);
static_assert(std::is_same_v<identity_shuffle<1>, lanes<0>>);
static_assert(std::is_same_v<identity_shuffle<5>, lanes<0, 1, 2, 3, 4>>);
static_assert(identity_shuffle<300>::count == 300);
int main() { return 0; }
