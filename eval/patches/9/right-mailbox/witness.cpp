#include "lib.hpp"
#include <type_traits>
using actor::slot_size;
struct Empty {};
static_assert(slot_size<> == 1);
static_assert(slot_size<Empty> == 1);
static_assert(slot_size<char[9], char[2], char[3]> == 9);
static_assert(slot_size<char[2], char[9], char[9]> == 9);
static_assert(slot_size<char, char (&)[40]> == 40);
static_assert(slot_size<const volatile double> == sizeof(double));
static_assert(std::is_same_v<decltype(slot_size<int>), const std::size_t>);
int main() {
    const std::size_t* p = &slot_size<char, int>;
    return *p == sizeof(int) ? 0 : 1;
}
