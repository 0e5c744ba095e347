#include "lib.hpp"
#include <utility>

template <std::size_t N, std::size_t... Is>
constexpr bool fused(std::index_sequence<Is...>) {
    return tensor::broadcast<(Is % 3 == 0 ? 1 : N)...>::value == N;
}

template <std::size_t... Ns>
constexpr bool check(std::index_sequence<Ns...>) {
    return (fused<Ns + 1>(std::make_index_sequence<30>{}) && ...);
}

static_assert(check(std::make_index_sequence<24>{}));

int main() { return 0; }
