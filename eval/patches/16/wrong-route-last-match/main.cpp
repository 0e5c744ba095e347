#include "lib.hpp"
#include <utility>
template <unsigned Frame, unsigned... I>
constexpr std::size_t route(std::integer_sequence<unsigned, I...>) {
    return can::mailbox<Frame, can::filter<0x100 + I>...>::value;
}
using bank = std::make_integer_sequence<unsigned, 48>;
static_assert(route<0x100>(bank{}) == 0);
static_assert(route<0x110>(bank{}) == 16);
static_assert(route<0x12f>(bank{}) == 47);
static_assert(route<0x300>(bank{}) == 48);
int main() { return 0; }
