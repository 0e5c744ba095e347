#pragma once

#include <string_view>

namespace cli {

template <const char*... Names>
struct options {};

// Is an option of this name declared?
template <const char* Name, class Options>
struct declares;

template <const char* Name>
struct declares<Name, options<>> {
    static constexpr bool value = false;
};

template <const char* Name, const char* First, const char*... Rest>
struct declares<Name, options<First, Rest...>> {
    static constexpr bool value =
        std::string_view(Name) == std::string_view(First) || declares<Name, options<Rest...>>::value;
};

} // namespace cli
