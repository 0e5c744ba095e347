#include "lib.hpp"
#include <utility>

template <class T, std::size_t... I>
bool packet(std::index_sequence<I...>) {
    gpucmd::Ring ring;
    gpucmd::emit(ring, static_cast<T>(I)...);
    return ring.written == sizeof...(I) + 1 && ring.words[0] == sizeof...(I) && ring.words[10] == 9;
}

enum class Reg : unsigned {};

int main() {
    std::make_index_sequence<80> n{};
    return packet<int>(n) && packet<short>(n) && packet<Reg>(n) && packet<unsigned long>(n) ? 0 : 1;
}
