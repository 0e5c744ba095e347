#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t> using same = T;
template <class T, class Last, std::size_t... I>
constexpr bool is_array(std::index_sequence<I...>) { return meta::storage_for<same<T, I>..., Last> == meta::storage::array; }

int main() {
    std::make_index_sequence<150> s;
    return is_array<int, int>(s) && is_array<float, float>(s) && !is_array<int, long>(s) ? 0 : 1;
}
