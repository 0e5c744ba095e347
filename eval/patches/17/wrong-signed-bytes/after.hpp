#pragma once
#include <cstdint>

namespace topic {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

// FNV-1a of a topic's name, continued from Seed.
namespace detail {
constexpr std::uint32_t fnv(std::uint32_t h, const char* s, unsigned n) {
    for (unsigned i = 0; i < n; ++i) h = (h ^ static_cast<std::uint32_t>(s[i])) * prime;
    return h;
}
} // namespace detail

template <std::uint32_t Seed, char... Name>
struct id {
private:
    static constexpr char text[] = {Name..., '\0'};
public:
    static constexpr std::uint32_t value = detail::fnv(Seed, text, sizeof...(Name));
};

} // namespace topic
