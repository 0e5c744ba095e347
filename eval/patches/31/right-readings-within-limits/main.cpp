#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(double high, std::index_sequence<I...>) {
    return sensor::all_within({0, high}, T(I)...);
}
int main() { return !(run<int>(500, std::make_index_sequence<180>{}) && !run<float>(50, std::make_index_sequence<150>{}) && run<double>(500, std::make_index_sequence<120>{})); }
