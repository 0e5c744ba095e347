#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct packet { char b[N]; };
template <std::size_t K, std::size_t... I>
constexpr std::size_t size(std::index_sequence<I...>) { return sizeof(msg::mailbox<packet<(I + K) % 20 + 1>...>::bytes); }

int main() {
    std::make_index_sequence<150> s;
    return size<0>(s) == 20 && size<1>(s) == 20 && size<2>(s) == 20 ? 0 : 1;
}
