// Slip: the fraction is reduced only at the end, so factors that used to cancel step by step now overflow.
#include "lib.hpp"
int main() {
    using r = units::scale_t<std::tera, std::pico, std::giga, std::nano>;
    return r::num == 1 && r::den == 1 ? 0 : 1;
}
