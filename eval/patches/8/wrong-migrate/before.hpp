#pragma once

namespace migrate {

// Applies each step to the database, in order. A step's enter() gives its session.
template <class Db>
void apply_all(Db&) {}

template <class Db, class Step, class... Rest>
void apply_all(Db& db, const Step& step, const Rest&... rest) {
    auto session = step.enter(db);
    step.apply(session);
    migrate::apply_all(db, rest...);
}

} // namespace migrate
