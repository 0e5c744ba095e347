#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
int run(std::index_sequence<I...>) {
    return serial::parity(serial::seal(serial::frame<static_cast<std::uint8_t>(I * K)...>{}));
}

int main() {
    std::make_index_sequence<100> s;
    return run<1>(s) + run<3>(s);
}
