// Slip: the set made by inheritance does not compile if a type is repeated after the first place.
#include "lib.hpp"
struct body {};
struct wheel {};
int main() { return ecs::has<wheel, ecs::archetype<body, wheel, wheel>> ? 0 : 1; }
