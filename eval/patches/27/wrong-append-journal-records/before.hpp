#pragma once

#include <cstddef>

namespace journal {

template <class Sink>
class writer {
    Sink& sink_;
    std::size_t records_ = 0;

public:
    explicit writer(Sink& sink) : sink_(sink) {}

    std::size_t records() const noexcept { return records_; }

    void append() {}

    template <class Record, class... Rest>
    void append(const Record& record, const Rest&... rest) {
        write(record);
        ++records_;
        append(rest...);
    }

private:
    template <class Record>
    void write(const Record& record) {
        sink_.put(record);
    }
};

} // namespace journal
