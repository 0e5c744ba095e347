#pragma once

#include <string_view>

namespace cli {

template <const char*... Names>
struct options {};

// Is an option of this name declared?
template <const char* Name, class Options>
struct declares;

template <const char* Name, const char*... Names>
struct declares<Name, options<Names...>> {
    static constexpr bool value = (false || ... || (Name == Names));
};

} // namespace cli
