#include "group.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

struct stage { wave::mask_t reads[16]; };

template <unsigned Distance, unsigned... Quads>
constexpr stage stage_of{{wave::quad<4 * Quads, 1>::template partners<Distance>::mask...}};

template <unsigned Distance>
constexpr stage butterfly = stage_of<Distance, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15>;

template <unsigned Stride, unsigned... Firsts>
constexpr wave::mask_t columns[] = {wave::quad<Firsts, Stride>::mask..., wave::quad<Firsts + 16, Stride>::mask...,
                                    wave::quad<Firsts + 32, Stride>::mask..., wave::quad<Firsts + 48, Stride>::mask...};

template <unsigned Stride>
constexpr auto& column = columns<Stride, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15>;

WAVE_ENTRY void vote(wave::mask_t* ballot) { *ballot = wave::quad<0, 16>::unanimous(*ballot); }

wave::mask_t quad_reads(unsigned quad, bool far) { return (far ? butterfly<2> : butterfly<1>).reads[quad % 16]; }

wave::mask_t column_mask(unsigned lane) { return column<4>[lane % 64] | column<8>[lane % 64] | column<16>[lane % 64]; }
