// Slip: the type passes through a function's return, which drops const from a scalar column.
#include "lib.hpp"
static_assert(std::is_same_v<orm::column_t<1, orm::schema<float, const int>>, const int>);
int main() { return 0; }
