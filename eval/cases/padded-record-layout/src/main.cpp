#include "layout.hpp"

template <class Key, class Value>
constexpr auto row = wire::layout<8, char, Key, short, Value, int, char, double, Key, Value, short, long long, char>;

template <class Key>
constexpr wire::size_type page = row<Key, float>.size + row<Key, double>.size + row<Key, char[5]>.size;

wire::size_type bytes_needed(wire::size_type pages) {
    return pages * (page<short> + page<int> + page<long long>);
}

const char* value_of(const char* record) {
    constexpr wire::size_type at = row<int, double>.offset[3];
    return record + at;
}
