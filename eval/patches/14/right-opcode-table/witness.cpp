#include "lib.hpp"
#include <utility>
using namespace tinyvm;

void Inc(Cpu& c) { c.acc += 1; }
void Trap(Cpu&) { throw 7; }
template <std::size_t N> void Load(Cpu& c) { c.acc = static_cast<long>(N); }
template <std::size_t... I>
bool Wide(Cpu& c, std::index_sequence<I...>) { return Execute<&Load<I>...>(299, c); }

int main() {
    Cpu c;
    if (Execute<>(0, c)) return 1;
    if (Execute<Inc>(1, c) || Execute<Inc>(static_cast<std::size_t>(-1), c) || c.acc != 0) return 2;
    if (!Execute<Inc, Trap, Inc>(2, c) || c.acc != 1) return 3;
    try {
        Execute<Inc, Trap>(1, c);
        return 4;
    } catch (int) {
    }
    return Wide(c, std::make_index_sequence<300>{}) && c.acc == 299 ? 0 : 5;
}
