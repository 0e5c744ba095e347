#include "lib.hpp"
#include <type_traits>

using namespace soa;
struct Opaque;
static_assert(std::is_same<columns_of<fields<>>::type, fields<>>::value, "");
static_assert(std::is_same<columns_of<fields<const int>>::type, fields<column_view<const int>>>::value, "");
static_assert(std::is_same<columns_of<fields<int, Opaque, int, float[3]>>::type,
                           fields<column_view<int>, column_view<Opaque>, column_view<int>, column_view<float[3]>>>::value, "");
static_assert(std::is_same<columns_of<fields<fields<int>>>::type, fields<column_view<fields<int>>>>::value, "");

int main() { return 0; }
