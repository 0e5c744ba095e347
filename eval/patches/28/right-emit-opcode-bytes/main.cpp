#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
void stub(jit::code_buffer& b, std::index_sequence<I...>) { jit::emit<static_cast<std::uint8_t>(I + K)...>(b); }
int main() {
    jit::code_buffer b;
    std::make_index_sequence<150> s;
    stub<0>(b, s); stub<1>(b, s); stub<2>(b, s); stub<3>(b, s);
    return !(b.size() == 600 && b[149] == 149 && b[450] == 3 && !b.overflowed());
}
