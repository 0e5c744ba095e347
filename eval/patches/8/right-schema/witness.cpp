#include "lib.hpp"
#include <type_traits>

struct Opaque;
using R = db::row<const int, void, int&&, char[3], Opaque, int(long), const int>;
static_assert(std::is_same_v<db::column_t<0, db::row<char>>, char>);
static_assert(std::is_same_v<db::column_t<0, R>, const int>);
static_assert(std::is_same_v<db::column_t<1, R>, void>);
static_assert(std::is_same_v<db::column_t<2, R>, int&&>);
static_assert(std::is_same_v<db::column_t<3, R>, char[3]>);
static_assert(std::is_same_v<db::column_t<4, R>, Opaque>);
static_assert(std::is_same_v<db::column_t<5, R>, int(long)>);
static_assert(std::is_same_v<db::column_t<6, R>, const int>);

int main() { return 0; }
