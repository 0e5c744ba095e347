#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    std::uint64_t want = 0;
    for (std::size_t i = 0; i < sizeof...(I); ++i) want = (want * 5 + i * 31 + 7) % shamir::prime;
    return shamir::share_at<(I * 31 + 7)...>(5) == want;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
