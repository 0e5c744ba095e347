// Slip: an index out of range is now a hard error, where it was a substitution failure.
#include "lib.hpp"
template <std::size_t I, class S, class = void>
struct has_column : std::false_type {};
template <std::size_t I, class S>
struct has_column<I, S, std::void_t<orm::column_t<I, S>>> : std::true_type {};
using table = orm::schema<int, double>;
int main() { return has_column<1, table>::value && !has_column<2, table>::value ? 0 : 1; }
