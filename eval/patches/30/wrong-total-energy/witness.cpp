#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    using physics::joules;
    return physics::total(joules{1.0}, joules{1e17}, joules{-1e17}).value == 1.0 ? 0 : 1;
}
