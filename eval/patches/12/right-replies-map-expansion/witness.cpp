#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using namespace rpc;
static_assert(std::is_same<replies<batch<>>::type, batch<>>::value, "empty");
static_assert(std::is_same<replies<batch<void>>::type, batch<pending<void>>>::value, "void");
static_assert(std::is_same<replies<batch<int&, const char, int&>>::type,
                           batch<pending<int&>, pending<const char>, pending<int&>>>::value, "order");
static_assert(std::is_same<replies<batch<batch<int>>>::type, batch<pending<batch<int>>>>::value, "nested");
int main() { return 0; }
