#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<ffi::repeat_t<void, 0>, ffi::args<>>);
static_assert(std::is_same_v<ffi::repeat_t<const int[2], 2>, ffi::args<const int[2], const int[2]>>);
static_assert(std::is_same_v<ffi::repeat_t<int&&, 1>, ffi::args<int&&>>);
int main() { return ffi::repeat_t<int, 300>::size != 300; }
