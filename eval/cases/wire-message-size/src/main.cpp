#include "message.hpp"

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;

template <wire::size_type Payload>
using telemetry = wire::message<u32, u16, u16, u8, float, float, float, double, double, u8, u8, u16, u32, u32,
                                float, float, short, short, short, u8, wire::blob<Payload>, u16>;

template <wire::size_type... Payloads>
constexpr wire::size_type capacities[] = {telemetry<Payloads>::capacity...};

wire::size_type buffer_for(unsigned size_class)
{
    return capacities<8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1400>[size_class % 16];
}

bool is_heartbeat(wire::size_type received) { return received == wire::message<u32, u8>::capacity; }
