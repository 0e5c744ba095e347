// Slip: the fold instantiates the trait for every type, even after the first false.
#include "lib.hpp"
struct core { static constexpr bool reloadable = false; };
struct opaque;
static_assert(!plugin::all_hot<core, opaque>::value);
int main() { return 0; }
