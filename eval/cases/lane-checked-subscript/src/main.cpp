#include "fragment.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

namespace {
struct add
{
    template <class... Ts>
    WAVE_FN float operator()(const Ts&... xs) const { return (0.f + ... + float(xs)); }
};

template <class T, int N>
WAVE_FN float ends(const void* memory)
{
    const auto& frag = *static_cast<const wave::fragment<T, N>*>(memory);
    return wave::with_lanes<0, 1, 2, 3, 4, 5, 6, 7, N - 8, N - 7, N - 6, N - 5, N - 4, N - 3, N - 2, N - 1>(frag, add{});
}
} // namespace

__attribute__((global)) void reduce_ends(const void* in, float* out)
{
    out[0] = ends<float, 16>(in);
    out[1] = ends<float, 32>(in);
    out[2] = ends<float, 64>(in);
    out[3] = ends<int, 16>(in);
    out[4] = ends<int, 32>(in);
    out[5] = ends<short, 32>(in);
    out[6] = ends<short, 64>(in);
}

float reference_ends(const void* in) { return ends<double, 24>(in); }
