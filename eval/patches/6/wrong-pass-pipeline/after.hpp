#pragma once

namespace opt {

struct Module {
    int instructions = 0;
};

template <int Id>
struct Peephole {
    bool run(Module& m) const {
        if (m.instructions == 0) return false;
        --m.instructions;
        return true;
    }
};

// Runs every pass in order; tells whether any of them changed the unit.
template <class Unit, class... Passes>
bool run_passes([[maybe_unused]] Unit& unit, Passes&&... passes) {
    unsigned char changed = 0;
    ((changed |= passes.run(unit)), ...);
    return changed != 0;
}

}  // namespace opt
