#pragma once
#include <cstddef>

namespace heapkit {

// A pool is any type with a capacity() in bytes.
template <std::size_t BlockSize>
class block_pool {
public:
    constexpr explicit block_pool(std::size_t blocks) : blocks_(blocks) {}
    constexpr std::size_t capacity() const { return blocks_ * BlockSize; }

private:
    std::size_t blocks_;
};

// The address space to reserve for all of the pools.
template <class... Pools>
constexpr std::size_t total_capacity(const Pools&... pools) {
    return (pools.capacity() + ... + 0);
}

}  // namespace heapkit
