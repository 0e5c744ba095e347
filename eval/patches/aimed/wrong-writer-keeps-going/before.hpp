#pragma once
#include <cstddef>

namespace radio {

struct chunk { std::size_t bytes; };

class frame_builder {
public:
    constexpr explicit frame_builder(std::size_t mtu) : mtu_(mtu) {}
    constexpr std::size_t used() const { return used_; }

    // Queues chunks in order, and returns how many were taken.
    constexpr int add() { return 0; }

    template <class C, class... Cs>
    constexpr int add(const C& c, const Cs&... cs) {
        if (!take(c)) return 0;
        return 1 + add(cs...);
    }

private:
    constexpr bool take(const chunk& c) {
        if (c.bytes > mtu_ - used_) return false;
        used_ += c.bytes;
        return true;
    }
    std::size_t mtu_;
    std::size_t used_ = 0;
};

}  // namespace radio
