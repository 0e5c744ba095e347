#include "lib.hpp"
#include <utility>
using namespace quill;

namespace user {
struct Here {
    Here() = default;
    Here(const Here&) = delete;
};
struct Receipt { template <class T> void operator,(T&&) const = delete; };
inline Receipt encode(Chunk& c, const Here&) {
    c.put(static_cast<std::uint8_t>(c.size));
    return {};
}
}

constexpr bool at_compile_time() {
    Chunk c;
    emit(c, Op::add, Imm{0x0201});
    return emit(c, Reg<3>{}) == 3 && c.code[1] == 1 && c.code[2] == 2 && c.code[3] == 0x83;
}
static_assert(at_compile_time());

template <std::size_t... I> void many(Chunk& c, std::index_sequence<I...>) {
    emit(c, Imm{static_cast<std::uint16_t>(I)}...);
}

int main() {
    Chunk c;
    if (emit(c) != 0 || c.size != 0) return 1;
    user::Here here;
    emit(c, here, Op::ret, here, Imm{7}, here);
    if (c.size != 6 || c.code[0] != 0 || c.code[2] != 2 || c.code[5] != 5) return 2;
    Chunk big;
    many(big, std::make_index_sequence<270>{});
    if (big.size != 540) return 3;
    for (int i = 0; i < 270; ++i)
        if (big.code[2 * i] + 256 * big.code[2 * i + 1] != i) return 4;
    return 0;
}
