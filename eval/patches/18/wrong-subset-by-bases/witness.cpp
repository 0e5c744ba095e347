// Slip: the set inherits from one tag per component, so a signature with a repeated component no longer compiles.
#include "lib.hpp"

struct position {};
struct sprite {};

static_assert(ecs::satisfies<ecs::signature<position, sprite, position>, ecs::signature<sprite>>::value);

int main() { return 0; }
