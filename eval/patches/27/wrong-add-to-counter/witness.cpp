#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    metrics::counter total = 10;
    metrics::add_samples(total, 5, total);
    return total == 30 ? 0 : 1;
}
