#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct sink { long sum = 0; void put(int v) { sum += v; } };
template <std::size_t... I> bool run(std::index_sequence<I...>) {
    sink s;
    journal::writer<sink> w(s);
    w.append(int(I)...);
    return w.records() == 160 && s.sum == 12720;
}
int main() { return run(std::make_index_sequence<160>{}) ? 0 : 1; }
