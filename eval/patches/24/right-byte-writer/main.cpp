#include "lib.hpp"

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    wire::buffer b;
    return wire::put(b, static_cast<T>(I)...) == sizeof(T) * sizeof...(I) && b[5 * sizeof(T)] == 5;
}
int main() {
    std::make_index_sequence<70> s;
    return check<std::uint8_t>(s) && check<std::int16_t>(s) && check<std::uint32_t>(s) ? 0 : 1;
}
