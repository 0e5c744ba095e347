#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int I> struct filter { using output = float; };
struct decode { using output = short; };
struct quantise { using output = int; };

template <int... I>
auto build(std::integer_sequence<int, I...>) {
    return flow::pipeline<decode, filter<I>..., quantise>{};
}

int main() {
    using chain = decltype(build(std::make_integer_sequence<int, 70>{}));
    return std::is_same_v<chain::output, int> ? 0 : 1;
}
