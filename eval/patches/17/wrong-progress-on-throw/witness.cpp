// Slip: the version is raised once at the end, so finished steps go unrecorded if a later one throws.
#include "lib.hpp"
int main() {
    schema::database db;
    auto good = [](long& t) { ++t; };
    auto bad = [](long&) { throw 1; };
    try { schema::migrate(db, good, good, bad); } catch (int) {}
    return db.version == 2 ? 0 : 1;
}
