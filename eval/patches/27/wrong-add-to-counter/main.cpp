#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> metrics::counter run(std::index_sequence<I...>) {
    metrics::counter total = 0;
    metrics::add_samples(total, unsigned(I)...);
    return total;
}
int main() { return run(std::make_index_sequence<160>{}) == 12720 ? 0 : 1; }
