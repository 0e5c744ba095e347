// Slip: one division at the end replaces the truncation at each stage.
#include "lib.hpp"

int main() {
    using namespace clocktree;
    return output<32768, stage<1, 3>, stage<6, 1>>::hz == 65532 ? 0 : 1;
}
