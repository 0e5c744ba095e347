#include "tile_words.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

template <int M, int N, int K>
constexpr int stage_words = decltype(lds::tile_words(lds::num<M>{}, lds::num<K>{}))::value +
                            decltype(lds::tile_words(lds::num<K>{}, lds::num<N>{}))::value +
                            decltype(lds::tile_words(lds::num<M>{}, lds::num<N>{}))::value;

template <int K>
constexpr int pipeline_words = stage_words<K + 16, 2 * K, K> + stage_words<3 * K, K + 64, K + 8>;

__attribute__((global)) void report_words(int* out)
{
    out[0] = pipeline_words<8>;
    out[1] = pipeline_words<18>;
    out[2] = pipeline_words<32>;
    out[3] = pipeline_words<50>;
    out[4] = pipeline_words<72>;
}

int staging_bytes(int stages) { return stages * 4 * (pipeline_words<12> + pipeline_words<40>); }
