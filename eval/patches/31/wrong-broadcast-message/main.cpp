#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
    bus::Mailbox<T> boxes[sizeof...(I)];
    bus::broadcast(T(7), boxes[I]...);
    for (auto& b : boxes) if (b.last != 7 || b.received != 1) return false;
    return true;
}
int main() { return !(run<int>(std::make_index_sequence<160>{}) && run<long>(std::make_index_sequence<140>{}) && run<short>(std::make_index_sequence<120>{})); }
