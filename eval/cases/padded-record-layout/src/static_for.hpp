#pragma once

namespace wire {

using size_type = decltype(sizeof 0);

template <size_type I>
struct index_c {
    static constexpr size_type value = I;
    constexpr operator size_type() const noexcept { return I; }
};

// Calls body(index_c<I>{}) for every I in [Begin, End).
template <size_type Begin, size_type End, class Body>
constexpr void static_for(Body&& body) {
    if constexpr (Begin < End) {
        body(index_c<Begin>{});
        wire::static_for<Begin + 1, End>(body);
    }
}

}  // namespace wire
