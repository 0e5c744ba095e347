#include "solver.hpp"

struct jacobi
{
    static constexpr int slot = 1, reach = 4;
    static constexpr float damping = 0.6f;
    static constexpr const char* name = "jacobi";
};

struct wide_jacobi
{
    static constexpr int slot = 2, reach = 16;
    static constexpr float damping = 0.2f;
    static constexpr const char* name = "wide jacobi";
};

template <class... Args>
void launch(void (*kernel)(Args...), unsigned cells, Args... args)
{
    void* packed[] = {&args...};
    hipLaunchKernel(reinterpret_cast<const void*>(kernel), {cells / 64, 1, 1}, {64, 1, 1}, packed, 0, nullptr);
}

void descend(const float* grid, float* scratch, float* coarse, unsigned cells, unsigned long long* cycles)
{
    launch(cells > 4096 ? mg::relax<wide_jacobi> : mg::relax<jacobi>, cells, grid, scratch, cycles);
    launch(mg::coarsen<16>, cells / 16, static_cast<const float*>(scratch), coarse);
}
