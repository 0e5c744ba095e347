// cabinet: button chords for arcade panels, flight sticks and button boxes.
#pragma once
#include <cstdint>
#include <initializer_list>

namespace cabinet {

// One bit for each button of a HID report.
using ButtonState = std::uint64_t;

namespace detail {
constexpr ButtonState merge(std::initializer_list<ButtonState> bits) {
    ButtonState mask = 0;
    for (ButtonState bit : bits)
        mask += bit;
    return mask;
}
}  // namespace detail

template <unsigned... Buttons>
inline constexpr ButtonState chord_mask = detail::merge({(ButtonState{1} << Buttons)...});

template <unsigned... Buttons>
struct Chord {
    static constexpr ButtonState mask = chord_mask<Buttons...>;

    // This chord with further buttons held.
    template <unsigned... More>
    using with = Chord<Buttons..., More...>;

    static constexpr bool held(ButtonState state) { return (state & mask) == mask; }
    static constexpr bool touched(ButtonState state) { return (state & mask) != 0; }
};

}  // namespace cabinet
