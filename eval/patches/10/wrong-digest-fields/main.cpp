#include "lib.hpp"
#include <utility>
template <class T, int... I>
constexpr std::uint32_t row(std::integer_sequence<int, I...>) { return digest::of(T(I)...); }
constexpr std::uint32_t expected(int n) {
    digest::state s;
    for (int i = 0; i < n; ++i) digest::mix(s, static_cast<std::uint32_t>(i));
    return s.h;
}
static_assert(row<unsigned>(std::make_integer_sequence<int, 70>{}) == expected(70));
static_assert(row<unsigned char>(std::make_integer_sequence<int, 50>{}) == expected(50));
int main() { return 0; }
