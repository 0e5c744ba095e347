#include "lib.hpp"

using lit::operator""_c;
template <std::size_t I>
using serial = lit::decimal<static_cast<char>('0' + I / 10), static_cast<char>('0' + I % 10), '1', '2', '3', '4', '5', '6', '7', '8', '9'>;
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) { return ((serial<I>::value == I * 1000000000ull + 123456789) && ...); }
static_assert(decltype(4096_c)::value == 4096);
int main() { return check(std::make_index_sequence<100>{}) ? 0 : 1; }
