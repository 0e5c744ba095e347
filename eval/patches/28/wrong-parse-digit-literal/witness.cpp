#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

#include <algorithm>
int main() {
    const std::uint64_t limit = 100;
    return std::min(units::number<10, '4', '2'>::value, limit) != 42;
}
