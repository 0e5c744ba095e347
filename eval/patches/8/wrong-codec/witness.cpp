// Slip: codecs after the first match are now asked too, which is an error where an earlier codec guards a later one.
#include "lib.hpp"

struct Raw {
    template <class F> struct accepts : std::is_arithmetic<F> {};
};
struct Planar {
    template <class F> struct accepts : std::bool_constant<(F::planes > 1)> {};
};

int main() {
    return codec::first_accepting<float, Raw, Planar>::value == 0 ? 0 : 1;
}
