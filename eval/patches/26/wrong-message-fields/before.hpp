#pragma once
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wire {

struct sink
{
    std::vector<std::uint32_t> words;
};

inline void save(sink& s, std::uint32_t v) { s.words.push_back(v); }

inline void save_all(sink&) {}

template <class T, class... Rest>
void save_all(sink& s, const T& first, const Rest&... rest)
{
    save(s, first);
    wire::save_all(s, rest...);
}

} // namespace wire
