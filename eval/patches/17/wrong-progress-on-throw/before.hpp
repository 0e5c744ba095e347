#pragma once

namespace schema {

struct database {
    int version = 0;
    long tables = 0;
};

// Applies the migrations in order; each raises the version by one.
inline void migrate(database&) {}

template <class Step, class... Rest>
void migrate(database& db, const Step& step, const Rest&... rest) {
    step(db.tables);
    ++db.version;
    schema::migrate(db, rest...);
}

} // namespace schema
