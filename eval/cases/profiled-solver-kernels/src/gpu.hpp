#pragma once

#define MG_DEVICE __attribute__((device))
#define MG_KERNEL __attribute__((global))

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

namespace mg {

MG_DEVICE inline int cell() { return __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x(); }

} // namespace mg
