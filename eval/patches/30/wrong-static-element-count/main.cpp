#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <long K, long... I>
constexpr long run(std::integer_sequence<long, I...>) { return tensor::shape<(I % 40 == 39 ? K : 1L)...>::size; }

int main() {
    std::make_integer_sequence<long, 120> s;
    return run<2>(s) == 8 && run<3>(s) == 27 && run<tensor::dynamic>(s) == tensor::dynamic ? 0 : 1;
}
