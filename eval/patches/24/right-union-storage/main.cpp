#include "lib.hpp"

template <std::size_t N> struct packet { char body[N]; };
template <std::size_t Base, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) { return sizeof(box::storage<packet<Base + I>...>) == Base + sizeof...(I) - 1; }
int main() {
    std::make_index_sequence<100> s;
    return check<1>(s) && check<2>(s) && check<3>(s) && check<4>(s) ? 0 : 1;
}
