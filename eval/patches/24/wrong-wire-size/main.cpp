#include "lib.hpp"

template <std::size_t Base, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) { return proto::wire_size<char[Base + I]...>::value == 100 * Base + 4950; }
int main() {
    std::make_index_sequence<100> s;
    return check<1>(s) && check<2>(s) && check<3>(s) ? 0 : 1;
}
