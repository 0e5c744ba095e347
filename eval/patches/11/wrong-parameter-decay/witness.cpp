// Slip: the type is deduced through a by-value parameter, so an array column decays to a pointer.
#include "lib.hpp"
#include <type_traits>

int main() { return std::is_same_v<orm::last_column_t<orm::table<int, char[16]>>, char[16]> ? 0 : 1; }
