// Slip: the call to encode is now qualified, so a user's overload is no longer found by ADL.
#include "lib.hpp"

namespace app {
struct Opcode { int value; };
inline void encode(wire::Buffer& out, const Opcode& op) {
    unsigned char byte = static_cast<unsigned char>(op.value);
    out.put(&byte, 1);
}
}

int main() {
    wire::Buffer out;
    wire::write_fields(out, 'a', app::Opcode{7}, 'b');
    return out.size == 3 ? 0 : 1;
}
