#include "lib.hpp"

template <std::size_t N> struct message { char body[N % 8 + 1]; };
template <class T> struct small : std::bool_constant<(sizeof(T) <= 8)> {};
template <std::size_t Base, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) { return traits::all_satisfy<small, message<Base + I>...>; }
static_assert(!traits::all_satisfy<small, char, char[9]>);
int main() {
    std::make_index_sequence<100> s;
    return check<0>(s) && check<1>(s) && check<2>(s) && check<3>(s) ? 0 : 1;
}
