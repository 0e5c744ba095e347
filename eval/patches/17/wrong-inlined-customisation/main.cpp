#include "lib.hpp"
#include <utility>
template <int N> struct bytes { char data[N]; };
template <int K, int... I> constexpr std::size_t run(std::integer_sequence<int, I...>) {
    return wire::encoded_size<wire::message<bytes<I % 2 + 1>..., wire::message<bytes<K>>>>::value;
}
using S = std::make_integer_sequence<int, 60>;
static_assert(run<1>(S{}) == 91 && run<2>(S{}) == 92 && run<3>(S{}) == 93 && run<4>(S{}) == 94);
int main() { return 0; }
