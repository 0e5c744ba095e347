#include "lib.hpp"
#include <type_traits>
using namespace assets;
static_assert(std::is_same_v<HandlesOf<List<>>::Type, List<>>);
static_assert(std::is_same_v<HandlesOf<List<void, const int&, char[2]>>::Type,
                             List<Handle<void>, Handle<const int&>, Handle<char[2]>>>);
static_assert(std::is_same_v<HandlesOf<List<List<int>, List<>>>::Type,
                             List<Handle<List<int>>, Handle<List<>>>>);
template <class L, class = void> constexpr bool maps = false;
template <class L> constexpr bool maps<L, std::void_t<typename HandlesOf<L>::Type>> = true;
static_assert(maps<List<int>> && !maps<int>);
int main() { return 0; }
