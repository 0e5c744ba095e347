// A private base now counts as a match, so the order goes to a desk that cannot take it.
#include "lib.hpp"

struct Equity {};
struct Option {};
struct CoveredCall : private Equity, public Option {};

int main() {
    return exchange::Route<CoveredCall, exchange::Desk<Equity>, exchange::Desk<Option>>::value == 1 ? 0 : 1;
}
