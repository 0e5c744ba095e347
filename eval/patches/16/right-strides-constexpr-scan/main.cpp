#include "lib.hpp"

template <std::size_t First, std::size_t... Rest>
constexpr std::size_t outer(ndview::dims<First, Rest...>) { return First; }

template <std::size_t Inner, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using strides = typename ndview::row_major<ndview::dims<(I * 0 + 2)..., Inner>>::type;
    return outer(strides{}) == (Inner << (sizeof...(I) - 1));
}
template <std::size_t... K>
bool all(std::index_sequence<K...>) { return (check<2 * K + 3>(std::make_index_sequence<24>{}) && ...); }

int main() { return all(std::make_index_sequence<60>{}) ? 0 : 1; }
