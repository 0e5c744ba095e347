// What `ck-advisor doctor` compiles for a GPU.
extern "C" __attribute__((global)) void sample(float* values) { values[0] *= 2; }
