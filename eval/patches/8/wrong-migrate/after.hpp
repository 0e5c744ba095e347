#pragma once

namespace migrate {

// Applies each step to the database, in order. A step's enter() gives its session.
template <class Db, class... Steps>
void apply_all([[maybe_unused]] Db& db, const Steps&... steps) {
    ([&] {
        auto session = steps.enter(db);
        steps.apply(session);
    }(), ...);
}

} // namespace migrate
