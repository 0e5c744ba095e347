#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned K, unsigned... I>
constexpr std::size_t run(std::integer_sequence<unsigned, I...>) {
    return gpu::stride<gpu::layout<gpu::attribute<I % 4 + 1, K>...>>::value;
}

int main() {
    std::make_integer_sequence<unsigned, 160> s;
    return run<1>(s) == 640 && run<2>(s) == 960 && run<4>(s) == 1600 ? 0 : 1;
}
