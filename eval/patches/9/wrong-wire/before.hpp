#pragma once

namespace wire {

struct Digest { unsigned state = 0; };

template <class Field>
constexpr void absorb(Digest& d, const Field& field) {
    d.state = d.state * 31u + static_cast<unsigned>(field);
}

// Feeds the fields of a message to the digest, in order.
constexpr void absorb_all(Digest&) {}

template <class Field, class... Rest>
constexpr void absorb_all(Digest& d, const Field& field, const Rest&... rest) {
    absorb(d, field);
    absorb_all(d, rest...);
}

}  // namespace wire
