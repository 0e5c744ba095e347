#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    using Mixed = image::common_channel<std::conditional_t<I % 3 == 1, float, unsigned char>..., int>;
    using Whole = image::common_channel<std::conditional_t<I == sizeof...(I) / 2, long, short>...>;
    return std::is_same_v<typename Mixed::type, float> && std::is_same_v<typename Whole::type, long>;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
