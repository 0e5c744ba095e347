#include "frame.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

using Gemm = hx::Frame<int, int, int, float, float, int, int, int, short, short, float, int>;
using Conv = hx::Frame<int, short, short, int, int, int, float, short, short, int, int, float>;
using Pool = hx::Frame<short, short, int, int, float, int, int, int, float, float, int, short>;
using Slots = std::make_integer_sequence<int, 12>;

template <class F, int... I>
HX_HD inline void Dump(const F& f, float* out, std::integer_sequence<int, I...>) {
    const int done[] = {(out[I] = static_cast<float>(f[hx::Slot<I>{}]), 0)...};
    (void)done;
}

template <class F, int... I>
inline void Fill(F& f, short v, std::integer_sequence<int, I...>) {
    const int done[] = {(f.Assign(hx::Slot<I>{}, v), 0)...};
    (void)done;
}

HX_KERNEL void DumpAll(const Gemm* g, const Conv* c, const Pool* p, float* out) {
    Dump(*g, out, Slots{});
    Dump(*c, out + 12, Slots{});
    Dump(*p, out + 24, Slots{});
}

void Reset(Gemm& g, short v) { Fill(g, v, Slots{}); }
void Reset(Conv& c, short v) { Fill(c, v, Slots{}); }
void Reset(Pool& p, short v) { Fill(p, v, Slots{}); }
