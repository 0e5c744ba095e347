#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    calib::curve<400> fine{};
    for (double& c : fine.coeff) c = 1.0;
    calib::curve<3> coarse{{1.0, 2.0, 3.0}};
    return fine(1.0) == 400.0 && fine(-1.0) == 0.0 && coarse(2.0) == 17.0 ? 0 : 1;
}
