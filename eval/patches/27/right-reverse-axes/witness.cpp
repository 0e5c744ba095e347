#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I> constexpr bool run(std::integer_sequence<int, I...>) {
    return std::is_same_v<typename tensor::reversed<tensor::axes<I...>>::type, tensor::axes<(299 - I)...>>;
}
static_assert(std::is_same_v<tensor::reversed<tensor::axes<>>::type, tensor::axes<>>);
static_assert(std::is_same_v<tensor::reversed<tensor::axes<-1, 4, 4>>::type, tensor::axes<4, 4, -1>>);
int main() { return run(std::make_integer_sequence<int, 300>{}) ? 0 : 1; }
