#include "lib.hpp"
#include <utility>

template <std::size_t N> struct vec { float v[N]; };

template <std::size_t... I>
constexpr std::size_t block(std::index_sequence<I...>) {
    return gpu::slots<vec<I % 8 + 1>...>::value;
}

int main() { return block(std::make_index_sequence<64>{}) == 96 ? 0 : 1; }
