#include "lib.hpp"
#include <type_traits>

static_assert(columns::widest() == 0);
static_assert(columns::widest("") == 0);
static_assert(columns::widest("", "", "") == 0);
static_assert(columns::widest("abc", "a") == 3);
static_assert(columns::widest("a", "abc", "abc", "ab") == 3);
static_assert(columns::widest("a", "b\0cd") == 4);
static_assert(noexcept(columns::widest("a", "b")));
static_assert(std::is_same_v<decltype(columns::widest("a")), std::size_t>);

int main()
{
    char buffer[32] = "x";
    return columns::widest("ab", buffer) == 31 ? 0 : 1;
}
