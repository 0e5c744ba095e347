#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t N> struct batch {};
template <std::size_t N>
struct stage {
    struct ports {
        using in = batch<N>;
        using out = batch<N + 1>;
    };
};
template <std::size_t... I>
constexpr bool job(std::index_sequence<I...>) { return etl::connects_v<stage<I>...>; }
constexpr bool ok = job(std::make_index_sequence<64>{});
int main() { return ok ? 0 : 1; }
