// Slip: the type passes through a function result, which drops const from scalars.
#include "lib.hpp"
int main() {
    return std::is_same_v<ffi::uniform<const int, 2>, ffi::params<const int, const int>> ? 0 : 1;
}
