#include "lib.hpp"
#include <cstdint>
#include <type_traits>

using namespace arena;

struct empty {};
struct alignas(64) line { char c; };

static_assert(bytes_for<> == 0);
static_assert(end_of<7>::value == 7);
static_assert(end_of<7, std::int32_t>::value == 12);
static_assert(bytes_for<char, std::int32_t> == 8);
static_assert(bytes_for<std::int32_t, char> == 5);
static_assert(bytes_for<empty, empty> == 2);
static_assert(bytes_for<char, line, char> == 129);
static_assert(bytes_for<char, std::int16_t[3], const std::int32_t&> == 12);
static_assert(end_of<0x100000001ull, std::int32_t>::value == 0x100000008ull);
static_assert(std::is_same_v<decltype(end_of<0, char>::value), const std::size_t>);

int main()
{
    const std::size_t* p = &end_of<1, char, char>::value;
    return *p == 3 ? 0 : 1;
}
