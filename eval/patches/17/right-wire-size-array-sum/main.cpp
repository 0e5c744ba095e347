#include "lib.hpp"
#include <utility>

template <int Message, std::size_t I> struct field { char raw[2]; };

template <int Message, std::size_t... Is>
constexpr std::size_t frame(std::index_sequence<Is...>) {
    return wire::frame_size<field<Message, Is>...>();
}

int main() {
    using S = std::make_index_sequence<150>;
    constexpr std::size_t all = frame<0>(S{}) + frame<1>(S{}) + frame<2>(S{}) + frame<3>(S{});
    return all == 4 * 304 ? 0 : 1;
}
