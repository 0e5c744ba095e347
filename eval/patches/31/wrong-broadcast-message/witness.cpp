#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

#include <vector>
int main() {
    bus::Mailbox<std::vector<int>> a, b, c;
    bus::broadcast(std::vector<int>{1, 2, 3}, a, b, c);
    return c.last.size() != 3;
}
