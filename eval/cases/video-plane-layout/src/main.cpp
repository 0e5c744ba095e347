#include "layout.hpp"

using vid::size_c;

struct format { std::size_t stride, u, v, bytes; };

template <std::size_t Width, std::size_t Height, std::size_t SampleBytes>
constexpr format describe()
{
    using layout = vid::planar_layout<size_c<Width>, size_c<Height>, size_c<SampleBytes>>;
    return {layout::luma_stride::value, layout::u_offset::value, layout::v_offset::value, layout::bytes::value};
}

const format& format_of(int id)
{
    static constexpr format all[] = {
        describe<352, 288, 1>(),   describe<640, 480, 1>(),   describe<720, 576, 1>(),   describe<1280, 720, 1>(),
        describe<1920, 1080, 1>(), describe<1920, 1080, 2>(), describe<2560, 1440, 2>(), describe<3840, 2160, 2>(),
    };
    return all[id];
}
