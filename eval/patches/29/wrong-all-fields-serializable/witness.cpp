#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct owner { ~owner() {} };
struct forward_declared;
int main() { return archive::all_plain<int, owner, forward_declared>::value; }
