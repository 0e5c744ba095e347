#pragma once

#include "index.hpp"

namespace swz {

struct place
{
    int bank;
    int offset;
};

// A tile of 2^Bits lanes, spread over the banks so that neither a row nor a column meets one twice.
template <int Bits, int Banks>
struct layout
{
    static_assert(Bits > 0 && Bits < 16 && Banks > 0, "no such tile");

    static constexpr int lanes = 1 << Bits;

    template <int Lane>
    static constexpr place address(index<Lane>)
    {
        static_assert(Lane >= 0 && Lane < lanes, "lane outside the tile");

        constexpr place found = address_of(Lane);
        return found;
    }

  private:
    static constexpr place address_of(int lane)
    {
        int reversed = 0;
        for (int position = 0; position < Bits; ++position)
            reversed = 2 * reversed + ((lane >> position) & 1);
        const int row = lane / Banks;
        return {(reversed ^ row) % Banks, row};
    }
};

} // namespace swz
