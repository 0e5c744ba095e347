// An immutable state, which can be built but not assigned, can be iterated.
#include "lib.hpp"

struct fib { const long a, b; };
int main() {
    return pipeline::iterate<10>(fib{0, 1}, [](fib f) { return fib{f.b, f.a + f.b}; }).a == 55 ? 0 : 1;
}
