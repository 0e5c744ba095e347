// Fault: remove_reference_t keeps const, so a const double misses binder<double> and is truncated to an integer.
#include "lib.hpp"

struct product { int id; double price; };

int save(squill::statement& s, const product& p) { return squill::bind_all(s, p.id, p.price); }

int main() {
    squill::statement s{};
    if (save(s, product{3, 19.75}) != 2) return 1;
    return s.parameters[1].kind == squill::parameter::real && s.parameters[1].as_real == 19.75 ? 0 : 2;
}
