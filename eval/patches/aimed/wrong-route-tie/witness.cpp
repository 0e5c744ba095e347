// Slip: of two matching routes with equally long prefixes, the last now wins instead of the first.
#include "lib.hpp"
int main() {
    using webmux::route;
    return webmux::pick("/api/x", route{"", -1}, route{"/api", 1}, route{"/api", 2}).handler == 1 ? 0 : 1;
}
