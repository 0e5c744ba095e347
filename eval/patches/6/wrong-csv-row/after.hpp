#pragma once
#include <string>

namespace csv {

template <int Column>
struct Digit {
    int value;
};

template <int Column>
void put(std::string& out, Digit<Column> d) { out += static_cast<char>('0' + d.value); }
inline void put(std::string& out, const char* text) { out += text; }
inline void put(std::string& out, const std::string& text) { out += text; }

// The cells, with commas between them.
inline void separate(std::string& out) {
    if (!out.empty()) out += ',';
}

template <class... Cells>
std::string row(const Cells&... cells) {
    std::string out;
    ((separate(out), static_cast<void>(put(out, cells))), ...);
    return out;
}

}  // namespace csv
