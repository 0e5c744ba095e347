#include "lib.hpp"

static linalg::symmetric_matrix<char, 700> covariance;

int main() {
    covariance.at(3, 699) = 5;
    return covariance.at(699, 3) == 5 && sizeof covariance == 245350 ? 0 : 1;
}
