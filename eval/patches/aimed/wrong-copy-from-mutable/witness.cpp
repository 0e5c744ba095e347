// Slip: the builtin copies from T& and not const T&, so a type that steals from its source counts as copyable.
#include "lib.hpp"

struct legacy_owner {
    int* p = nullptr;
    legacy_owner() = default;
    legacy_owner(legacy_owner& other) : p(other.p) { other.p = nullptr; }
};

int main() { return ecs::clonable<ecs::archetype<int, legacy_owner>>::value ? 1 : 0; }
