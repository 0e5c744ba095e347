// What `ck-advisor doctor` compiles for a GPU. On the host, a kernel would need hip_runtime.h, which a build may lack.
#ifdef __HIP_DEVICE_COMPILE__
extern "C" __attribute__((global)) void sample(float* values) { values[0] *= 2; }
#endif
