#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class Last, std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return blob::all_flat_v<int[I % 5 + 1]..., Last>;
}
int main() { return !(run<char>(std::make_index_sequence<150>{}) && !run<int*>(std::make_index_sequence<150>{}) && run<double>(std::make_index_sequence<120>{})); }
