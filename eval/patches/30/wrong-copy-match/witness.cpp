#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    lz::byte b[8] = {1, 2};
    lz::copy_match<6>(b + 2, 2);
    return b[6] == 1 && b[7] == 2 ? 0 : 1;
}
