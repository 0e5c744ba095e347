#pragma once

namespace sql {

struct statement {
    long long values[512] = {};
    int bound = 0;
};

template <class T>
void bind_one(statement& s, const T& value) {
    if (s.bound < 512) s.values[s.bound++] = static_cast<long long>(value);
}

inline void bind_all(statement&) {}

// Binds the values to the next free placeholders.
template <class T, class... Rest>
void bind_all(statement& s, const T& first, const Rest&... rest) {
    sql::bind_one(s, first);
    (sql::bind_one(s, rest), ...);
}

} // namespace sql
