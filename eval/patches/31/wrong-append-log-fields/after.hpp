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
    const std::size_t start = line.text.size();
    const auto put = [&](const auto& field) {
        if (line.text.size() != start) line.add(separator);
        line.add(field);
        return 0;
    };
    const int fields[] = {put(first), put(rest)...};
    static_cast<void>(fields);
}

} // namespace logging
