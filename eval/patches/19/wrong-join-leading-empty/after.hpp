#pragma once
#include <string>

namespace csvout {

// One record: the fields with sep between them.
template <class T, class... Ts>
std::string record([[maybe_unused]] char sep, const T& first, const Ts&... rest) {
    std::string out;
    out += first;
    ((out.empty() ? void() : out.push_back(sep), void(out += rest)), ...);
    return out;
}

} // namespace csvout
