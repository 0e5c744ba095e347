// Slip: each session now ends after its own step, where it used to stay open through all later steps.
#include "lib.hpp"

struct Db { int locks = 0; int held_at_last_step = 0; };
struct Lock {
    Db& db;
    explicit Lock(Db& d) : db(d) { ++db.locks; }
    Lock(const Lock&) = delete;
    ~Lock() { --db.locks; }
};
struct Step {
    Lock enter(Db& db) const { return Lock(db); }
    void apply(Lock& l) const { l.db.held_at_last_step = l.db.locks; }
};

int main() {
    Db db;
    migrate::apply_all(db, Step{}, Step{}, Step{});
    return db.held_at_last_step == 3 ? 0 : 1;
}
