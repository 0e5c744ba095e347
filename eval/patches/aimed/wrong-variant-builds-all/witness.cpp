// Slip: every alternative is now constructed, and one is copied, so the constructors of those not asked for run and may throw.
#include "lib.hpp"
#include <stdexcept>
struct ping {};
struct secure {
    secure() { throw std::runtime_error("no session key yet"); }
};
struct unknown {};
int main() {
    try {
        return wire::blank<std::variant<ping, secure, unknown>>(0).index() == 0 ? 0 : 1;
    } catch (const std::runtime_error&) {
        return 1;
    }
}
