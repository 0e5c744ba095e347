#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    using T = image::common_channel<unsigned char, unsigned char, unsigned char>::type;
    return std::is_same_v<T, unsigned char> ? 0 : 1;
}
