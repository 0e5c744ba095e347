#include "lib.hpp"

int main() {
    pagecache::page pages[64];
    int pinned = 0;
    auto count = [&] { for (const auto& p : pages) pinned += p.pins; };
    pagecache::with_pinned<64>(pages, count);
    count();
    return pinned == 64 ? 0 : 1;
}
