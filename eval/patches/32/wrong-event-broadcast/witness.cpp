#include "lib.hpp"
#include <memory>

int main() {
    int seen = 0;
    auto keep = [&](std::shared_ptr<int> p) { seen += p ? *p : 0; };
    ui::broadcast(std::make_shared<int>(5), keep, keep, keep);
    return seen == 15 ? 0 : 1;
}
