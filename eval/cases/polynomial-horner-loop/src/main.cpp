#include "polynomial.hpp"

template <int K>
using kernel = alg::polynomial<K, -3, 5, K + 2, -7, 11, 2 * K, 13, -17, 19, K - 23, 29>;

template <int... Ks>
static void sample(double x, double* out)
{
    ((*out++ = alg::evaluate(kernel<Ks>{}, x)), ...);
}

void sample_low(double x, double* out) { sample<1, 2, 3, 4, 5, 6>(x, out); }

void sample_high(double x, double* out) { sample<7, 8, 9, 10, 11, 12>(x, out); }

float smoothstep(float t) { return alg::evaluate(alg::polynomial<6, -15, 10, 0, 0, 0>{}, t); }
