#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    lz::byte b[1024] = {};
    for (int i = 0; i < 300; ++i) b[i] = static_cast<lz::byte>(i);
    lz::byte* end = lz::copy_match<258>(b + 300, 300);
    return end == b + 558 && b[307] == 7 ? 0 : 1;
}
