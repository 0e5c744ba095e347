// Fault: the type comes back as a function's result, so const is dropped from scalars and array uniforms no longer compile.
#include "lib.hpp"
#include <type_traits>

using Skinned = glint::Block<float, const int, float[16]>;

static_assert(std::is_same_v<glint::uniform_t<Skinned, 1>, const int>);
static_assert(sizeof(glint::uniform_t<Skinned, 2>) == 64);

int main() { return 0; }
