#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    return std::is_same_v<meta::take_t<2, meta::constants<1, 'a', 3>>, meta::constants<1, 'a'>> ? 0 : 1;
}
