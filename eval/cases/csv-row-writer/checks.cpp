#include "row.hpp"

struct status
{
    bool ok;
    constexpr explicit operator bool() const { return ok; }
    template <class T>
    void operator,(const T&) const = delete;
};

struct pinned
{
    constexpr pinned() {}
    pinned(const pinned&) = delete;
};

struct digits
{
    long seen = 0;
    constexpr void note(long digit) { seen = seen * 10 + digit; }
    constexpr void open(unsigned long fields) { note(static_cast<long>(fields) + 1); }
    constexpr status field(int digit) { return note(digit), status{digit != 0}; }
    constexpr status field(const pinned&) { return note(8), status{true}; }
    constexpr void close() { note(9); }
};

template <class... Fields>
constexpr long written(const Fields&... fields)
{
    digits sink;
    csv::write_row(sink, fields...);
    return sink.seen;
}

static_assert(written() == 19 && written(5) == 259);
static_assert(written(1, 2, 3) == 41239 && written(7, 0, 6) == 47069);
static_assert(written(pinned{}, 1) == 3819);
