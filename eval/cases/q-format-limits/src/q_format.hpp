#pragma once

namespace dsp {

constexpr int storage_bits(int bits) { return bits <= 8 ? 8 : bits <= 16 ? 16 : bits <= 32 ? 32 : 64; }

// A sign bit, Whole integer bits and Fraction fractional bits.
template <int Whole, int Fraction>
struct q_format {
    static_assert(Whole >= 0 && Fraction >= 0, "negative number of bits");
    static_assert(Whole + Fraction < 63, "does not fit the accumulator");

    static constexpr int bits = 1 + Whole + Fraction;
    static constexpr int headroom = dsp::storage_bits(bits) - bits;
    static constexpr long long one = 1LL << Fraction;
    static constexpr long long highest = (1LL << (Whole + Fraction)) - 1;
    static constexpr long long lowest = -highest - 1;

    using widened = q_format<Whole + 1, Fraction>;
    using squared = q_format<2 * Whole + 1, 2 * Fraction>;

    static constexpr long long saturate(long long raw) noexcept
    {
        return raw > highest ? highest : raw < lowest ? lowest : raw;
    }
};

} // namespace dsp
