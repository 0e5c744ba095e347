#include "lib.hpp"
#include <utility>

template <int Level, int Id> struct Mesh;

template <typename... Ts>
constexpr int length(assets::List<Ts...>) { return sizeof...(Ts); }

template <int Level, int... Ids>
constexpr int load(std::integer_sequence<int, Ids...>) {
    return length(typename assets::HandlesOf<assets::List<Mesh<Level, Ids>...>>::Type{});
}

int main() {
    using S = std::make_integer_sequence<int, 120>;
    constexpr int n = load<0>(S{}) + load<1>(S{}) + load<2>(S{}) + load<3>(S{});
    return n == 480 ? 0 : 1;
}
