#pragma once

#include <cstddef>

namespace dsp {

namespace detail {
template <class T, std::size_t N>
struct taps {
    T cells[N];
    constexpr const T& at(std::size_t i) const { return cells[i < N ? i : N - 1]; }
};
} // namespace detail

// A delay line of N + 1 samples, which starts silent.
template <class T, unsigned char N>
class delay_line {
public:
    constexpr const T& tap(std::size_t i) const { return taps_.at(i); }
    constexpr std::size_t position() const { return position_; }

private:
    detail::taps<T, N + std::size_t{1}> taps_;
    std::size_t position_ = 0;
};

} // namespace dsp
