#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
void stub(jit::code_buffer& b, std::index_sequence<I...>) { jit::emit<static_cast<std::uint8_t>(I)...>(b); }
int main() {
    jit::code_buffer b;
    jit::emit<0x90>(b);
    for (int i = 0; i < 4; ++i) stub(b, std::make_index_sequence<300>{});
    return !(b[0] == 0x90 && b[300] == 43 && b.size() == 1024 && b.overflowed());
}
