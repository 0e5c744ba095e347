// A component that is listed twice is still found.
#include "lib.hpp"

struct wheel {};
struct engine {};
int main() { return ecs::has_component<wheel, ecs::archetype<wheel, engine, wheel>> ? 0 : 1; }
