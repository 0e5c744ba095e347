// Slip: flat bases construct the services first to last, where the recursion went last to first.
#include "lib.hpp"
static bool logger_up = false;
struct logger { logger() { logger_up = true; } };
struct server { bool saw_logger; server() : saw_logger(logger_up) {} };
int main() {
    app::registry<server, logger> r;
    return r.get<server>().saw_logger ? 0 : 1;
}
