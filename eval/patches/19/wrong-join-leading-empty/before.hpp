#pragma once
#include <string>

namespace csvout {

// One record: the fields with sep between them.
template <class T, class... Ts>
std::string record([[maybe_unused]] char sep, const T& first, const Ts&... rest) {
    std::string out;
    out += first;
    if constexpr (sizeof...(Ts) > 0) {
        out += sep;
        out += csvout::record(sep, rest...);
    }
    return out;
}

} // namespace csvout
