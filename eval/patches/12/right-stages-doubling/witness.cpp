#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using dsp::cascade;
using dsp::repeated;
static_assert(std::is_same_v<repeated<int, 0>, cascade<>>);
static_assert(std::is_same_v<repeated<void, 1>, cascade<void>>);
static_assert(std::is_same_v<repeated<int&, 2>, cascade<int&, int&>>);
static_assert(std::is_same_v<repeated<const int, 3>, cascade<const int, const int, const int>>);
static_assert(std::is_same_v<repeated<cascade<int>, 2>, cascade<cascade<int>, cascade<int>>>);
static_assert(repeated<char, 301>::order == 301);
int main() { return 0; }
