#include "lib.hpp"
#include <utility>
template <int K, int... I> constexpr std::uint32_t name(std::integer_sequence<int, I...>) {
    return topic::id<topic::basis, static_cast<char>('a' + (I + K) % 26)...>::value;
}
using S = std::make_integer_sequence<int, 70>;
static_assert(name<0>(S{}) != name<1>(S{}) && name<2>(S{}) != name<3>(S{}));
int main() { return topic::id<topic::basis, 'a'>::value == 0xe40c292cu ? 0 : 1; }
