#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    return field::power<400>(3) == field::mul(field::power<150>(3), field::power<250>(3)) ? 0 : 1;
}
