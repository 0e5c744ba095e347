#include "lib.hpp"
#include <cstdint>
#include <type_traits>

using arena::layout_end;
struct alignas(64) line { char c; };
struct empty {};

static_assert(layout_end<5>::value == 5);
static_assert(layout_end<5, char>::value == 6);
static_assert(layout_end<0, char, std::int32_t>::value == 8);
static_assert(layout_end<0, std::int32_t, char>::value == 5);
static_assert(layout_end<1, line, empty>::value == 129);
static_assert(layout_end<1, std::int16_t[3], const char&>::value == 9);
static_assert(layout_end<SIZE_MAX, char, char>::value == 1);
static_assert(std::is_same_v<decltype(layout_end<0, char>::value), const std::size_t>);
static_assert(std::is_empty_v<layout_end<0, char, int>>);

int main()
{
    const std::size_t* p = &layout_end<0, char, char>::value;
    return *p == 2 ? 0 : 1;
}
