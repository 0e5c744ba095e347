#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static int calls = 0;
template <std::size_t K>
struct Add {
    static int run(int acc) { ++calls; return acc + static_cast<int>(K); }
};
struct Narrow {
    static short run(long, int extra = 7) { return static_cast<short>(extra); }
};
struct Trap {
    static int run(int acc) { throw acc; }
};

template <std::size_t... I>
int big(std::size_t opcode, std::index_sequence<I...>) { return tinyvm::execute<Add<I>...>(opcode, 0); }

int main() {
    if (tinyvm::execute<Add<1>>(0, 1) != 2 || calls != 1) return 1;
    if (tinyvm::execute<Add<1>>(1, 1) != -1 || calls != 1) return 2;
    if (tinyvm::execute<Add<1>, Add<1>>(static_cast<std::size_t>(-1), 1) != -1) return 3;
    if (tinyvm::execute<Trap, Narrow>(1, 0) != 7) return 4;
    if (big(299, std::make_index_sequence<300>{}) != 299 || calls != 2) return 5;
    try {
        tinyvm::execute<Narrow, Trap>(1, 8);
    } catch (int code) {
        return code == 8 ? 0 : 6;
    }
    return 7;
}
