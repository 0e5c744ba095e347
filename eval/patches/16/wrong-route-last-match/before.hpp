#pragma once
#include <cstddef>

namespace can {

template <unsigned Id, unsigned Mask = 0x7ff>
struct filter {
    static constexpr bool accepts(unsigned frame) { return (frame & Mask) == (Id & Mask); }
};

// The mailbox that receives Frame, or the number of filters if none does.
template <unsigned Frame, class... Filters>
struct mailbox {
    static constexpr std::size_t value = 0;
};

template <unsigned Frame, class F, class... Rest>
struct mailbox<Frame, F, Rest...> {
    static constexpr std::size_t value = F::accepts(Frame) ? 0 : 1 + mailbox<Frame, Rest...>::value;
};

} // namespace can
