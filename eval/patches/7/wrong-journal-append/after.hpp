#pragma once

#include <cstddef>

namespace wal {

struct Segment {
    std::size_t capacity;
    std::size_t used = 0;

    template <class Record>
    bool put(const Record& record) {
        if (record.bytes() > capacity - used) return false;
        used += record.bytes();
        return true;
    }
};

// Appends records in order. Returns the position of the first that was refused, or their number.
template <class Sink, class... Records>
std::size_t append(Sink& sink, const Records&... records) {
    const bool accepted[] = {static_cast<bool>(sink.put(records))..., false};
    std::size_t count = 0;
    while (accepted[count]) ++count;
    return count;
}

}  // namespace wal
