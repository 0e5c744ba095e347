// What `ck-advisor doctor` compiles.
#include <utility>

template <int N>
struct countdown : countdown<N - 1>
{
};
template <>
struct countdown<0>
{
};
countdown<3> sample;
