// Slip: returning the type from a function drops const from scalar columns.
#include "lib.hpp"
#include <type_traits>
static_assert(std::is_same_v<orm::column_t<1, orm::schema<char, const int>>, const int>);
int main() { return 0; }
