#pragma once
#include <string_view>

namespace csv {

// Builds one line. Text is std::string, or anything else with append(string_view) and empty().
template <class Text, class F, class... Fs>
constexpr Text line(std::string_view sep, const F& f, const Fs&... fs) {
    Text text{};
    const std::string_view fields[] = {std::string_view(f), std::string_view(fs)...};
    for (std::string_view field : fields) {
        if (!text.empty()) text.append(sep);
        text.append(field);
    }
    return text;
}

}  // namespace csv
