#pragma once
#include <cstdint>

namespace wire {

// A running checksum over the fields of a message, in their order.
class Digest {
public:
    void add() {}

    template <class Field, class... Rest>
    void add(const Field& field, const Rest&... rest) {
        mix(field);
        add(rest...);
    }

    std::uint32_t value() const { return state_; }

private:
    void mix(std::uint32_t word) { state_ = state_ * 31u + word; }

    std::uint32_t state_ = 0;
};

}  // namespace wire
