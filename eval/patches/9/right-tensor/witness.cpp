#include "lib.hpp"
#include <type_traits>
using tensor::strides;
static_assert(std::is_same_v<decltype(strides<>()), std::array<std::size_t, 0>>);
static_assert(strides<>().size() == 0);
static_assert(strides<9>()[0] == 1);
constexpr auto zero = strides<5, 0, 3>();
static_assert(zero[0] == 0 && zero[1] == 3 && zero[2] == 1);
constexpr std::size_t big = ~std::size_t{0};
static_assert(strides<2, big, big>()[0] == 1);
static_assert(noexcept(strides<1, 2>()));
int main() {
    const auto s = strides<2, 3, 4>();
    return s[0] == 12 && s[1] == 4 && s[2] == 1 ? 0 : 1;
}
