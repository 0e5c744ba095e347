#include "lib.hpp"
using abi_layout::record_size;
struct Mixed { char a; double b; short c; };
struct alignas(32) Wide { char c; };
struct Empty {};
static_assert(record_size<>() == 0, "");
static_assert(record_size<char>() == 1, "");
static_assert(record_size<char, double, short>() == sizeof(Mixed), "");
static_assert(record_size<char, Wide, char>() == 96, "");
static_assert(record_size<Wide, char, char>() == 64, "");
static_assert(record_size<Empty, const Empty, char[3]>() == 5, "");
static_assert(noexcept(record_size<int>()), "");

int main() { return record_size<char, int>() == 2 * sizeof(int) ? 0 : 1; }
