#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr auto key(std::index_sequence<I...>) { return std::make_tuple(int(I)...); }
constexpr auto full = key(std::make_index_sequence<16>{});
template <std::size_t... N>
constexpr bool all(std::index_sequence<N...>) {
    return (keyidx::is_prefix(key(std::make_index_sequence<N + 1>{}), full) && ...);
}
constexpr bool ok = all(std::make_index_sequence<16>{});
int main() { return ok ? 0 : 1; }
