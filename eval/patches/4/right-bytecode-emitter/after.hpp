#pragma once
#include <cstddef>
#include <cstdint>

namespace quill {

struct Chunk {
    std::uint8_t code[1024] = {};
    std::size_t size = 0;
    constexpr void put(std::uint8_t byte) { code[size++] = byte; }
};

enum class Op : std::uint8_t { nop, load, add, mul, store, ret };
template <int N> struct Reg {};
struct Imm { std::uint16_t value; };

// Add an `encode` overload beside your own operand type to make it emittable.
constexpr void encode(Chunk& c, Op op) { c.put(static_cast<std::uint8_t>(op)); }
template <int N> constexpr void encode(Chunk& c, Reg<N>) { c.put(0x80 + N); }
constexpr void encode(Chunk& c, Imm imm) {
    c.put(static_cast<std::uint8_t>(imm.value & 0xff));
    c.put(static_cast<std::uint8_t>(imm.value >> 8));
}

namespace detail {
template <class Item>
constexpr int emit_one(Chunk& c, const Item& item) {
    (void)encode(c, item);
    return 0;
}
} // namespace detail

// Appends the items in order and returns the address of the first.
template <class... Items>
constexpr std::size_t emit(Chunk& c, const Items&... items) {
    const std::size_t start = c.size;
    const int in_order[] = {0, detail::emit_one(c, items)...};
    (void)in_order;
    return start;
}

} // namespace quill
