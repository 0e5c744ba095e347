#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Retry { int n = 3; };
struct Trace { int level = 1; };
struct Timeout { int ms = 50; };
int retries(const policy::bundle<Retry, Timeout>& b) { return policy::get<Retry>(b).n; }
int main() {
    policy::bundle<Trace, Retry, Timeout> b;
    return retries(b) != 3;
}
