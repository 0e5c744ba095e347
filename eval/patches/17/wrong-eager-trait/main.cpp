#include "lib.hpp"
#include <utility>
template <int I> struct effect { static constexpr bool reloadable = I >= 0; };
template <int K, int... I> constexpr bool run(std::integer_sequence<int, I...>) {
    return plugin::all_hot<effect<I>..., effect<K>>::value;
}
using S = std::make_integer_sequence<int, 60>;
static_assert(run<0>(S{}) && run<1>(S{}) && run<2>(S{}) && !run<-1>(S{}));
int main() { return 0; }
