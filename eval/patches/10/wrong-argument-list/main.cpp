#include "lib.hpp"
static_assert(ffi::arity(ffi::uniform<int, 100>{}) == 100);
static_assert(ffi::arity(ffi::uniform<double, 80>{}) == 80);
static_assert(ffi::arity(ffi::uniform<const char*, 60>{}) == 60);
static_assert(std::is_same_v<ffi::uniform<int&, 2>, ffi::params<int&, int&>>);
int main() { return 0; }
