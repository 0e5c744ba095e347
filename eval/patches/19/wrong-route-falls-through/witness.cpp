// Slip: a route that matches but refuses the request no longer ends the search, so a later catch-all serves it.
#include "lib.hpp"
struct range_route {
    int low, high;
    bool allow;
    bool matches(int id) const { return low <= id && id <= high; }
    bool serve(int) const { return allow; }
};
int main() {
    range_route home{0, 0, true}, hidden{10, 19, false}, rest{0, 999, true};
    return webroute::dispatch(12, home, hidden, rest) ? 1 : 0;
}
