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
template <class Sink>
std::size_t append(Sink&) {
    return 0;
}

template <class Sink, class Record, class... Rest>
std::size_t append(Sink& sink, const Record& record, const Rest&... rest) {
    if (!sink.put(record)) return 0;
    return 1 + wal::append(sink, rest...);
}

}  // namespace wal
