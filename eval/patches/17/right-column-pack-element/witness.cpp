#include "lib.hpp"
#include <type_traits>
#include <utility>
using namespace rowstore;
struct opaque;
using S = schema<const int, void, int&&, char[3], opaque, int(long)>;
static_assert(std::is_same_v<column<0, S>::type, const int>);
static_assert(std::is_same_v<column<1, S>::type, void>);
static_assert(std::is_same_v<column<2, S>::type, int&&>);
static_assert(std::is_same_v<column<3, S>::type, char[3]>);
static_assert(std::is_same_v<column<4, S>::type, opaque>);
static_assert(std::is_same_v<column<5, S>::type, int(long)>);
template <std::size_t... Is> schema<char[Is + 1]...> wide(std::index_sequence<Is...>);
static_assert(std::is_same_v<column<299, decltype(wide(std::make_index_sequence<300>{}))>::type, char[300]>);
int main() { return 0; }
