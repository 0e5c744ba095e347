#include "footprint.hpp"
#include "padding.hpp"

template <std::size_t NameLength>
using entry = pack::footprint<0, char[NameLength], int, short, short, long, double, char, char, float, float, int,
                              long, unsigned, short, bool, double, double, int, char, long>;

template <std::size_t... Lengths>
std::size_t entry_size(unsigned format)
{
    constexpr std::size_t sizes[] = {entry<Lengths>::value...};
    return sizes[format % sizeof...(Lengths)];
}

std::size_t index_bytes(unsigned format, std::size_t rows)
{
    return rows * entry_size<4, 6, 8, 10, 12, 14, 16, 20>(format);
}

std::size_t archive_bytes(unsigned format, std::size_t rows)
{
    return rows * entry_size<24, 32, 40, 48, 64, 96, 128, 255>(format);
}
