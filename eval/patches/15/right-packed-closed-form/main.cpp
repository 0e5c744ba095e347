#include "lib.hpp"

static linalg::lower_triangle<float, 400> covariance;

int main() {
    covariance.at<399, 399>() = 2.0f;
    covariance.at<200, 3>() = 1.0f;
    return covariance.cells[80199] == 2.0f && covariance.cells[20103] == 1.0f ? 0 : 1;
}
