#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
    wire::Packet p;
    p.write(T(I)...);
    return p.size == sizeof(T) * sizeof...(I) && p.bytes[5 * sizeof(T)] == 5;
}
int main() { return !(run<std::uint8_t>(std::make_index_sequence<160>{}) && run<std::uint16_t>(std::make_index_sequence<160>{}) && run<std::uint32_t>(std::make_index_sequence<120>{})); }
