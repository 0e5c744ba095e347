// Slip: when a matching route refuses the request, the fold goes on to later routes that match.
#include "lib.hpp"

struct range {
    int low, high;
    bool allow;
    bool matches(int r) const { return low <= r && r <= high; }
    bool handle(int) const { return allow; }
};

int main() {
    return router::serve(15, range{0, 9, true}, range{10, 19, false}, range{0, 99, true}) ? 1 : 0;
}
