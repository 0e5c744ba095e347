#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    return static_cast<int>(hashing::modulo_policy<65537>::bucket(65537) + hashing::modulo_policy<49157>::bucket(0) +
                            hashing::modulo_policy<98317>::bucket(0) + hashing::modulo_policy<196613>::bucket(0));
}
