#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct handle { int v; };
template <std::size_t K, std::size_t... I>
constexpr bool run(std::index_sequence<I...>) { return traits::passed_in_registers<handle<(I + K) % 16>...>; }

int main() {
    std::make_index_sequence<120> s;
    return run<0>(s) && run<1>(s) && run<2>(s) && !traits::passed_in_registers<int, char[64]> ? 0 : 1;
}
