#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr int site_load(std::index_sequence<I...>) {
    return *meter::combined((I % 2 ? meter::reading<int>(3) : meter::reading<int>())...);
}
constexpr int load = site_load(std::make_index_sequence<60>{});
int main() { return load == 90 ? 0 : 1; }
