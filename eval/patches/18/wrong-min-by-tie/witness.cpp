// Slip: among candidates of equal cost the last now wins, not the first.
#include "lib.hpp"

struct server { int id, load; };

int main() {
    auto load = [](const server& s) { return s.load; };
    return pick::cheapest(load, server{1, 9}, server{2, 3}, server{3, 3}).id == 2 ? 0 : 1;
}
