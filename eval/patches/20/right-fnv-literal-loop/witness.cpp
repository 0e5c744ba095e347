#include "lib.hpp"
#include <type_traits>

static_assert(strid::id("") == 2166136261u, "empty");
static_assert(strid::id("a") == 0xe40c292cu, "known value");
static_assert(strid::id("foobar") == 0xbf9cf968u, "known value");
static_assert(strid::id("\xff") == (2166136261u ^ 255u) * 16777619u, "high byte");
static_assert(strid::id("a\0") == 0xe40c292cu * 16777619u, "embedded NUL");
static_assert(strid::id("ab") != strid::id("ba"), "order");
static_assert(noexcept(strid::id("x")), "noexcept");
static_assert(std::is_same<decltype(strid::id("x")), std::uint32_t>::value, "type");

int main()
{
    char buffer[] = "foobaz";
    buffer[5] = 'r';
    buffer[6] = '!'; // the last element is not read
    return strid::id(buffer) == 0xbf9cf968u ? 0 : 1;
}
