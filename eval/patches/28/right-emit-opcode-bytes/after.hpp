#pragma once

#include <cstddef>
#include <cstdint>

namespace jit {

class code_buffer {
public:
    void put(std::uint8_t b) noexcept {
        if (size_ == sizeof bytes_) { overflow_ = true; return; }
        bytes_[size_++] = b;
    }
    std::size_t size() const noexcept { return size_; }
    bool overflowed() const noexcept { return overflow_; }
    std::uint8_t operator[](std::size_t i) const noexcept { return bytes_[i]; }

private:
    std::uint8_t bytes_[1024] = {};
    std::size_t size_ = 0;
    bool overflow_ = false;
};

// Appends a fixed instruction sequence.
template <std::uint8_t Byte, std::uint8_t... Bytes>
void emit(code_buffer& out) noexcept {
    const std::uint8_t code[] = {Byte, Bytes...};
    for (std::uint8_t b : code)
        out.put(b);
}

} // namespace jit
