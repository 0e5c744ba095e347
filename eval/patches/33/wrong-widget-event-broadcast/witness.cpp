#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

#include <vector>

int main() {
    std::size_t total = 0;
    auto listener = [&](std::vector<int> selection) { total += selection.size(); };
    ui::broadcast(std::vector<int>{1, 2, 3}, listener, listener);
    return total == 6 ? 0 : 1;
}
