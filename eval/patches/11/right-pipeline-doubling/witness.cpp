#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using dsp::cascade_t;
using dsp::chain;
struct Incomplete;
static_assert(std::is_same<cascade_t<int, 0>, chain<>>::value, "");
static_assert(std::is_same<cascade_t<void, 1>, chain<void>>::value, "");
static_assert(std::is_same<cascade_t<const int&, 2>, chain<const int&, const int&>>::value, "");
static_assert(std::is_same<cascade_t<Incomplete, 3>, chain<Incomplete, Incomplete, Incomplete>>::value, "");
static_assert(std::is_same<cascade_t<chain<int>, 2>, chain<chain<int>, chain<int>>>::value, "");

int main() { return cascade_t<char, 301>::length() == 301 && cascade_t<char, 256>::length() == 256 ? 0 : 1; }
