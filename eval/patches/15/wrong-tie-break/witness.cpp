// Slip: from the third argument on, a tie goes to the later job instead of the earlier one.
#include "lib.hpp"

int main() {
    using dispatchq::job;
    return dispatchq::most_urgent(job{9, 0}, job{5, 1}, job{5, 2}).id == 1 ? 0 : 1;
}
