// Slip: an index past the end is now a hard error instead of a substitution failure.
#include "lib.hpp"

template <class Schema, std::size_t I>
concept has_column = requires { typename table::column_t<I, Schema>; };

using point = table::schema<int, float>;

int main() { return has_column<point, 1> && !has_column<point, 2> ? 0 : 1; }
