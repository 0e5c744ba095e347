#pragma once

// Without HIP, a kernel is a plain function, which the caller runs once for each thread.
#if defined(__HIP__)
#define PX_DEVICE __attribute__((device))
#define PX_KERNEL(threads) __attribute__((global)) __attribute__((amdgpu_flat_work_group_size(1, threads)))

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

namespace px {
PX_DEVICE inline int thread_index() { return __builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x(); }
} // namespace px
#else
#define PX_DEVICE
#define PX_KERNEL(threads) inline

namespace px {
int thread_index();
} // namespace px
#endif
