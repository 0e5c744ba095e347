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
    static constexpr std::size_t value = [] {
        const bool hit[] = {Filters::accepts(Frame)..., false};
        std::size_t found = sizeof...(Filters);
        for (std::size_t i = 0; i != sizeof...(Filters); ++i)
            if (hit[i]) found = i;
        return found;
    }();
};

} // namespace can
