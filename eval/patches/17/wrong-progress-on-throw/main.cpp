#include "lib.hpp"
#include <utility>
struct add_table { int n; void operator()(long& t) const { t += n; } };
template <int... I> bool run(std::integer_sequence<int, I...>) {
    schema::database db;
    schema::migrate(db, add_table{I}...);
    return db.version == 100 && db.tables == 4950;
}
int main() { return run(std::make_integer_sequence<int, 100>{}) ? 0 : 1; }
