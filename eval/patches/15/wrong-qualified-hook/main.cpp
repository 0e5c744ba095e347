#include "lib.hpp"
#include <utility>

template <std::size_t N> struct blob { char bytes[N]; };

template <std::size_t... I>
constexpr std::size_t frame(std::index_sequence<I...>) {
    return wirefmt::header_size + wirefmt::payload_size(blob<I + 1>{}...);
}

int main() {
    constexpr auto a = frame(std::make_index_sequence<60>{});
    constexpr auto b = frame(std::make_index_sequence<40>{});
    return a == 1834 && b == 824 ? 0 : 1;
}
