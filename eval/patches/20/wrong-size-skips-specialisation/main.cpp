#include "lib.hpp"
#include <utility>
template <std::size_t N>
struct blob { char bytes[N]; };
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    constexpr std::size_t n = sizeof...(I);
    return wire::encoded_size<int, blob<I + 1>...>::value == sizeof(int) + n * (n + 1) / 2;
}
int main() {
    constexpr bool ok = check(std::make_index_sequence<48>{}) && check(std::make_index_sequence<64>{}) &&
                        check(std::make_index_sequence<80>{});
    return ok ? 0 : 1;
}
