#pragma once
#include <optional>

namespace config {

// The value from the first source that has the key.
template <class Source, class... Sources>
std::optional<int> lookup(int key, const Source& source, const Sources&... sources) {
    if (std::optional<int> found = source.find(key)) return found;
    if constexpr (sizeof...(Sources) == 0) {
        return std::nullopt;
    } else {
        return config::lookup(key, sources...);
    }
}

}  // namespace config
