// Leading empty cells lose their separators, which shifts the other columns left.
#include "lib.hpp"

int main() {
    using billing::Text;
    return billing::row(',', Text{""}, Text{"bolts"}, Text{"12"}) == ",bolts,12" ? 0 : 1;
}
