// Fault: what a stage returns now lives until all stages have run, so a returned guard commits too late for the next stage.
#include "lib.hpp"

struct store { int committed = 0, seen = -1; };

struct transaction {
    store& target;
    int pending;
    ~transaction() { target.committed = pending; }
};

int main() {
    conveyor::job<store> work;
    conveyor::run_stages(
        work, [](store& s) { return transaction{s, 42}; }, [](store& s) { s.seen = s.committed; });
    return work.payload.seen == 42 ? 0 : 1;
}
