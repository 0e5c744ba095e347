#include "lib.hpp"
#include <type_traits>

using namespace relation;

template <std::size_t I, class S>
concept has_column = requires { typename column<I, S>::type; };

struct incomplete;
using mixed = schema<void, const int, int&&, char[3], int(long), incomplete, schema<>>;

static_assert(std::is_same_v<column_t<0, mixed>, void>);
static_assert(std::is_same_v<column_t<1, mixed>, const int>);
static_assert(std::is_same_v<column_t<2, mixed>, int&&>);
static_assert(std::is_same_v<column_t<3, mixed>, char[3]>);
static_assert(std::is_same_v<column_t<4, mixed>, int(long)>);
static_assert(std::is_same_v<column_t<5, mixed>, incomplete>);
static_assert(std::is_same_v<column_t<6, mixed>, schema<>>);
static_assert(!has_column<7, mixed>);
static_assert(!has_column<static_cast<std::size_t>(-1), mixed>);
static_assert(!has_column<0, schema<>>);
static_assert(!has_column<0, int>);
static_assert(!has_column<1, const mixed>);

int main() { return 0; }
