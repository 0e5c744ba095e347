// Slip: an absent component is a hard error and no longer a substitution failure.
#include "lib.hpp"
template <class C, class A>
concept has = requires { ecs::slot_of<C, A>::value; };
static_assert(has<int, ecs::archetype<char, int>>);
static_assert(!has<float, ecs::archetype<char, int>>);
int main() { return 0; }
