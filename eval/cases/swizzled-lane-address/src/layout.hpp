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

        constexpr auto bit = [](auto position) { return (Lane >> position.value) & 1; };
        constexpr int reversed = [bit] {
            int bits = 0;
            for_each_index<Bits>([&](auto position) { bits = 2 * bits + bit(position); });
            return bits;
        }();
        constexpr int row = Lane / Banks;
        return {(reversed ^ row) % Banks, row};
    }
};

} // namespace swz
