// Odd column types are kept exactly, and any index past the end gives the default.
#include "lib.hpp"
#include <type_traits>

using row = schema::list<const int, int&&, void, char[3], int()>;
static_assert(std::is_same_v<schema::column_or_t<row, 0>, const int>);
static_assert(std::is_same_v<schema::column_or_t<row, 1>, int&&>);
static_assert(std::is_same_v<schema::column_or_t<row, 3>, char[3]>);
static_assert(std::is_same_v<schema::column_or_t<row, 4>, int()>);
static_assert(std::is_same_v<schema::column_or_t<row, std::size_t(-1), long>, long>);
static_assert(std::is_void_v<schema::column_or_t<schema::list<>, 0>>);

int main() {}
