#pragma once

#include <cstddef>

namespace dsp {

namespace detail {
template <class T, std::size_t N>
struct taps {
    T head{};
    taps<T, N - 1> tail;
    constexpr const T& at(std::size_t i) const { return i == 0 ? head : tail.at(i - 1); }
};

template <class T>
struct taps<T, 1> {
    T head{};
    constexpr const T& at(std::size_t) const { return head; }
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
