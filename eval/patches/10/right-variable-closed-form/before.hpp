#pragma once
#include <cstdint>

namespace mesh {

// Links in a full mesh of Peers machines, each of which runs Lanes cables to every other.

template <std::uint16_t Peers, std::uint16_t Lanes = 1>
inline constexpr std::uint64_t link_count = link_count<Peers - 1, Lanes> + std::uint64_t{Lanes} * (Peers - 1u);

template <std::uint16_t Lanes>
inline constexpr std::uint64_t link_count<0, Lanes> = 0;

template <std::uint16_t Peers, std::uint16_t Lanes = 1>
struct fabric {
    static constexpr std::uint64_t links = link_count<Peers, Lanes>;
    static constexpr std::uint64_t ports = 2 * links;
};

}  // namespace mesh
