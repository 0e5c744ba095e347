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
template <class Unit>
bool run_passes(Unit&) {
    return false;
}

template <class Unit, class Pass, class... Rest>
bool run_passes(Unit& unit, Pass&& pass, Rest&&... rest) {
    const bool changed = pass.run(unit);
    const bool later = run_passes(unit, rest...);
    return changed || later;
}

}  // namespace opt
