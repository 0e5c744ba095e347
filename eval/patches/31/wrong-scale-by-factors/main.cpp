#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
    return units::rescale(T(3), T(I % 50 == 0 ? 2 : 1)...) == T(24);
}
int main() { return !(run<int>(std::make_index_sequence<150>{}) && run<double>(std::make_index_sequence<140>{}) && run<long>(std::make_index_sequence<120>{})); }
