#include "lib.hpp"
#include <type_traits>
using namespace crc;
constexpr std::uint32_t ieee = 0xedb88320u;
static_assert(std::is_same<make_table<ieee, 0>::type, Table<>>::value, "empty");
static_assert(std::is_same<make_table<ieee, 1>::type, Table<0>>::value, "one");
static_assert(std::is_same<make_table<ieee, 3>::type, Table<0, 0x77073096u, 0xee0e612cu>>::value, "order");
static_assert(std::is_same<make_table<0, 2>::type, Table<0, 0>>::value, "zero polynomial");
template <std::uint32_t... E>
bool full(Table<E...>) {
    const std::uint32_t entries[] = {E...};
    return sizeof...(E) == 256 && entries[sizeof...(E) - 1] == 0x2d02ef8du;
}
int main() { return full(make_table<ieee, 256>::type{}) ? 0 : 1; }
