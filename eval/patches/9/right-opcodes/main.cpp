#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned Page, std::size_t... I>
bool use(std::index_sequence<I...>) {
    constexpr int hit = vm::slot_of<static_cast<unsigned>(Page * 256 + 3 * I)...>(Page * 256 + 57);
    constexpr int miss = vm::slot_of<static_cast<unsigned>(Page * 256 + 3 * I)...>(Page * 256 + 1);
    return hit == 19 && miss == -1;
}

int main() {
    int bad = 0;
    bad += !use<0>(std::make_index_sequence<22>{});
    bad += !use<1>(std::make_index_sequence<24>{});
    bad += !use<2>(std::make_index_sequence<26>{});
    bad += !use<3>(std::make_index_sequence<28>{});
    bad += !use<4>(std::make_index_sequence<30>{});
    bad += !use<5>(std::make_index_sequence<32>{});
    bad += !use<6>(std::make_index_sequence<34>{});
    bad += !use<7>(std::make_index_sequence<36>{});
    bad += !use<8>(std::make_index_sequence<38>{});
    bad += !use<9>(std::make_index_sequence<40>{});
    return bad;
}
