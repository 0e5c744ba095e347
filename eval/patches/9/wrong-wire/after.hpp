#pragma once

namespace wire {

struct Digest { unsigned state = 0; };

template <class Field>
constexpr void absorb(Digest& d, const Field& field) {
    d.state = d.state * 31u + static_cast<unsigned>(field);
}

// Feeds the fields of a message to the digest, in order.
template <class... Fields>
constexpr void absorb_all([[maybe_unused]] Digest& d, const Fields&... fields) {
    (wire::absorb(d, fields), ...);
}

}  // namespace wire
