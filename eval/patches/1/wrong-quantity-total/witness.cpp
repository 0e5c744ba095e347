// Fault: the sum keeps the representation of the first two terms, so a wider third term is truncated.
#include "lib.hpp"

int main() {
    using whole = si::quantity<si::metre, int>;
    using real = si::quantity<si::metre, double>;
    const auto length = si::total(whole{2}, whole{3}, real{0.5});
    return length.count == 5.5 ? 0 : 1;
}
