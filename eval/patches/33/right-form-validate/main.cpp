#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Not {
    bool operator()(std::size_t v) const { return v != N; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return forms::is_valid(sizeof...(I), Not<I>{}...) && !forms::is_valid(std::size_t{1}, Not<I>{}...);
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
