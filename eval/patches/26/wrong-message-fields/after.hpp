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
    wire::save(s, first);
    const int in_order[] = {0, (wire::save(s, rest), 0)...};
    static_cast<void>(in_order);
}

} // namespace wire
