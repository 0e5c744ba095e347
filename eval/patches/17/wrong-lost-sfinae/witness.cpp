// Slip: an index past the end is now a hard error, not a substitution failure.
#include "lib.hpp"
#include <type_traits>
template <std::size_t I, class T, class = void> struct has_column : std::false_type {};
template <std::size_t I, class T>
struct has_column<I, T, std::void_t<sql::column_t<I, T>>> : std::true_type {};
static_assert(has_column<1, sql::table<int, char>>::value);
static_assert(!has_column<2, sql::table<int, char>>::value);
int main() { return 0; }
