// Slip: an rvalue event is forwarded to every slot and not only the last, so later slots get a moved-from value.
#include "lib.hpp"
#include <memory>

int main() {
    int seen = 0;
    auto slot = [&](std::shared_ptr<int> p) { if (p) seen += *p; };
    signals::emit(std::make_shared<int>(5), slot, slot, slot);
    return seen == 15 ? 0 : 1;
}
