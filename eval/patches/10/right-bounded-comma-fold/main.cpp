#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Node>
struct reading {
    std::size_t raw;
    constexpr explicit operator std::uint8_t() const { return static_cast<std::uint8_t>(raw + Node); }
};

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    const canbus::frame f = canbus::encode(reading<S>{I}...);
    return f.size == sizeof...(I) && f.data[0] == S && f.data[39] == S + 39;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<40>{}) && ...);
}

int main() { return every(std::make_index_sequence<24>{}) ? 0 : 1; }
