#pragma once

#include <cstddef>
#include <string>

namespace logging {

struct Line {
    std::string text;

    void add(const char* s) { text += s; }
    void add(char c) { text += c; }
    void add(int n) { text += std::to_string(n); }
    void add(long n) { text += std::to_string(n); }
};

// Writes the fields with a separator between each two.
template <class T, class... Rest>
void join(Line& line, char separator, const T& first, const Rest&... rest) {
    line.add(first);
    if constexpr (sizeof...(Rest) != 0) {
        line.add(separator);
        logging::join(line, separator, rest...);
    }
}

} // namespace logging
