#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned Port, std::size_t... I>
bool use(std::index_sequence<I...>) {
    constexpr auto mask = gpio::pin_mask<static_cast<unsigned>(Port * 64 + I)...>();
    return mask == (std::uint64_t{1} << sizeof...(I)) - 1;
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
