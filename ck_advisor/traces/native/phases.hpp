// Splits a compile's time into phases that do not overlap.
#pragma once

#include "events.hpp"

// In the order of Phase.
constexpr Text phase_names[no_phase] = {
    "Instantiation", "Machine code",        "Optimisation", "Constant evaluation",
    "IR generation", "Instantiation queue", "Parsing",      "Other",
};
constexpr Phase in_compilers_order[] = {parsing,       instantiation, queue,        evaluation,
                                        ir_generation, optimisation,  machine_code, other};

// Clang's events do not always nest: a header can begin inside a declaration and outlast it.
// So this goes by instants, and not by parents.
struct Phases {
    // When one of a phase's events is open.
    Cover open[no_phase];
    Micros times[no_phase];

    explicit Phases(const Events& events) {
        for (const Event& event : events.all)
            if (Phase phase = events.kinds[event.kind].phase; phase != no_phase) open[phase].add(event);
        Cover claimed;
        for (int phase = 0; phase < no_phase; ++phase) {
            Micros before = claimed.length();
            open[phase].settle();
            claimed.add(open[phase]);
            claimed.settle();
            times[phase] = claimed.length() - before;
        }
        for (Text name : {"Frontend", "Backend", "ExecuteCompiler"})
            add_unwritten(phase_of(name), events.kind(name).total.us);
    }

private:
    // The granularity applies to the outermost events too, and then only clang's totals tell of them.
    void add_unwritten(Phase phase, Micros total) {
        if (total < 0 || !open[phase].empty()) return;
        times[other] = std::max<Micros>(times[other] - total, 0);
        if (phase == other)
            for (Micros each : times) total -= each;
        times[phase] += std::max<Micros>(total, 0);
    }
};
