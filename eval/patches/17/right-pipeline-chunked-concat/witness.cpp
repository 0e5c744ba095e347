#include "lib.hpp"
#include <type_traits>
using flow::chain;
template <class... T> using P = flow::pipeline<T...>;
static_assert(std::is_same_v<chain<>, P<>>);
static_assert(std::is_same_v<chain<P<void>>, P<void>>);
static_assert(std::is_same_v<chain<P<int>, P<>, P<P<char>>>, P<int, P<char>>>);
static_assert(std::is_same_v<chain<P<int>, P<char>, P<long>, P<void>>, P<int, char, long, void>>);
static_assert(std::is_same_v<chain<P<int>, P<>, P<char, int&>, P<long>, P<void>, P<const int>>,
                             P<int, char, int&, long, void, const int>>);
int main() { return 0; }
