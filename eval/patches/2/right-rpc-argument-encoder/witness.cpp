// Edges: no arguments, order, arrays, a user's codec, explicit types, the function's address, 270 arguments.
#include "lib.hpp"
#include <cstdint>
#include <utility>

struct handle {
    char id;
    explicit handle(char c) : id(c) {}
    handle(const handle&) = delete;
};
namespace tinyrpc {
template <>
struct codec<handle> {
    static bool encode(frame& out, const handle& h) { out.append("#", 1); out.append(&h.id, 1); return true; }
};
}

template <std::size_t... I>
void many(tinyrpc::frame& out, std::index_sequence<I...>) {
    tinyrpc::encode_args(out, static_cast<unsigned char>(I % 200)...);
}

int main() {
    tinyrpc::frame a;
    tinyrpc::encode_args(a);
    if (a.size != 0) return 1;
    tinyrpc::encode_args(a, 'a', "bc", handle('d'), 'e');
    if (a.size != 7 || std::memcmp(a.bytes, "abc\0#de", 7) != 0) return 2;
    tinyrpc::frame b;
    tinyrpc::encode_args<std::uint8_t, std::uint16_t>(b, 1, 2);
    if (b.size != 3) return 3;
    void (*stub)(tinyrpc::frame&, const int&, const char&) = &tinyrpc::encode_args;
    stub(b, 1, 'x');
    if (b.size != 8 || b.bytes[7] != 'x') return 4;
    tinyrpc::frame c;
    many(c, std::make_index_sequence<270>{});
    return c.size == 270 && c.bytes[269] == 69 ? 0 : 5;
}
