#include "lib.hpp"
#include <utility>

template <std::size_t... I>
constexpr std::size_t slots(std::index_sequence<I...>) {
    return gpuvertex::slot_count<gpuvertex::group<gpuvertex::floats<I + 1>...>>::value;
}

int main() {
    constexpr auto a = slots(std::make_index_sequence<80>{});
    constexpr auto b = slots(std::make_index_sequence<40>{});
    return a == 840 && b == 220 ? 0 : 1;
}
