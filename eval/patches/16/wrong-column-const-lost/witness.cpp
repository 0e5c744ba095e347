// Slip: the type passes through a function's return type, which drops const from scalars.
#include "lib.hpp"
#include <type_traits>
int main() { return std::is_const_v<orm::column_t<1, orm::row<char, const int>>> ? 0 : 1; }
