#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I> constexpr bool run(std::integer_sequence<int, I...>) {
    constexpr int last = int(sizeof...(I)) - 1;
    return std::is_same_v<typename tensor::reversed<tensor::axes<I...>>::type, tensor::axes<(last - I)...>>;
}
int main() { return run(std::make_integer_sequence<int, 150>{}) && run(std::make_integer_sequence<int, 90>{}) ? 0 : 1; }
