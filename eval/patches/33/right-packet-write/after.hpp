#pragma once
#include <cstdint>
#include <vector>

namespace net {

struct Packet {
    std::vector<std::uint8_t> bytes;
};

inline void encode(Packet& p, std::uint8_t v) { p.bytes.push_back(v); }
inline void encode(Packet& p, std::uint16_t v) {
    p.bytes.push_back(static_cast<std::uint8_t>(v >> 8));
    p.bytes.push_back(static_cast<std::uint8_t>(v));
}

// Other types supply an encode() of their own.
template <class T>
void write_field(Packet& p, const T& field) {
    encode(p, field);
}

template <class... Fields>
Packet& write(Packet& p, const Fields&... fields) {
    const int in_order[] = {0, (net::write_field(p, fields), 0)...};
    (void)in_order;
    return p;
}

} // namespace net
