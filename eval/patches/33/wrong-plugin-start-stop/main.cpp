#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Plugin {
    std::size_t* load;
    void start() { *load += N + 1; }
    void stop() { *load -= N + 1; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    std::size_t load = 0, peak = 0;
    host::with_plugins([&] { peak = load; }, Plugin<I>{&load}...);
    return load == 0 && peak == ((I + 1) + ...);
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
