#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int samples = 0;
struct Probe { double v; explicit operator double() const { ++samples; return v; } };
template <std::size_t... I> bool run(std::index_sequence<I...>) { return sensor::all_within({0, 299}, I...); }
static_assert(sensor::all_within({0, 1}, 1));
int main() {
    const bool ok = sensor::all_within({0, 5}, Probe{1}, Probe{9}, Probe{2});
    return !(!ok && samples == 2 && run(std::make_index_sequence<300>{}));
}
