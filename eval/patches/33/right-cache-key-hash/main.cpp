#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Id {
    constexpr explicit operator std::uint64_t() const { return N; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    std::uint64_t want = 14695981039346656037ull;
    for (std::size_t i = 0; i < sizeof...(I); ++i) want = (want ^ i) * 1099511628211ull;
    return cache::key_of(Id<I>{}...) == want;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
