// An empty body leaves its parameters unused, which is not what these checks are about.
#pragma clang diagnostic ignored "-Wunused-parameter"

#ifdef MUST_FAIL_WITHOUT_HIP
#undef __HIP__
#undef __HIP_DEVICE_COMPILE__
#endif
#ifdef MUST_FAIL_ON_ANOTHER_GPU
#undef __gfx90a__
#undef __GFX9__
#endif
#include "filters.hpp"

// HOST_EMITS _ZN2px9blur_rowsILi3E
// HOST_EMITS _ZN2px5gradeIJNS_4clipE
auto* const blur = px::blur_rows<3>;
auto* const clipped = px::grade<px::clip>;
const void* kernels[] = {reinterpret_cast<const void*>(blur), reinterpret_cast<const void*>(clipped)};

// Each of these fails only where the body is compiled.
#if defined(MUST_FAIL_WITHOUT_HIP)
auto* too_wide = px::blur_rows<16>;
#elif defined(__HIP_DEVICE_COMPILE__)
#if defined(MUST_FAIL_NO_RADIUS) || defined(MUST_FAIL_ON_ANOTHER_GPU)
auto* no_radius = px::blur_rows<0>;
#endif
#ifdef MUST_FAIL_NO_STAGE
struct no_stage {};
auto* ungraded = px::grade<px::clip, no_stage>;
#endif
#endif
