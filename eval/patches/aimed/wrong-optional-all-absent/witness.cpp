// Slip: when no sensor answered, the result is now 0 instead of an empty optional.
#include "lib.hpp"
int main() {
    meter::reading<int> a, b, c;
    return meter::combined(a, b, c).has_value() ? 1 : 0;
}
