#include "lib.hpp"

template <unsigned Low, unsigned... I>
constexpr std::uint64_t field(std::integer_sequence<unsigned, I...>) { return reg::mask<(Low + I)...>::value; }
template <unsigned... Low>
constexpr bool check(std::integer_sequence<unsigned, Low...>) {
    return ((field<Low>(std::make_integer_sequence<unsigned, 32>{}) == (0xFFFFFFFFull << Low)) && ...);
}
int main() { return check(std::make_integer_sequence<unsigned, 32>{}) ? 0 : 1; }
