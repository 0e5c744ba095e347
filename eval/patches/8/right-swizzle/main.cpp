#include "lib.hpp"

template <std::size_t First, std::size_t... Rest>
constexpr bool starts_at(simd::shuffle<First, Rest...>, std::size_t lane) {
    return First == lane && sizeof...(Rest) == 31;
}
#define CHECK(B) static_assert(starts_at(simd::rotate_left<32, B>::type{}, B), "")
CHECK(1); CHECK(2); CHECK(3); CHECK(4); CHECK(6);
CHECK(8); CHECK(12); CHECK(16); CHECK(24); CHECK(31);

int main() { return 0; }
