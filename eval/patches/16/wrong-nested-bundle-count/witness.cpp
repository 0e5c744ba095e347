// Slip: sizeof... counts a nested bundle as one component instead of counting its members.
#include "lib.hpp"
int main() { return ecs::slots<ecs::bundle<int, ecs::bundle<float, char, long>>> == 4 ? 0 : 1; }
