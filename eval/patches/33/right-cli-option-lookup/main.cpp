#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Flag {
    static constexpr char text[2] = {'-', static_cast<char>('A' + N)};
    constexpr operator std::string_view() const { return {text, 2}; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return cli::find_option("-B", Flag<I>{}...) == 1 && cli::find_option("--help", Flag<I>{}...) == -1;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
