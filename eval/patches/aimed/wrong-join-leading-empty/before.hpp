#pragma once
#include <string_view>

namespace csv {

// Builds one line. Text is std::string, or anything else with append(string_view) and empty().
namespace detail {
template <class Text>
constexpr void append_rest(Text&, std::string_view) {}

template <class Text, class F, class... Fs>
constexpr void append_rest(Text& text, std::string_view sep, const F& f, const Fs&... fs) {
    text.append(sep);
    text.append(std::string_view(f));
    detail::append_rest(text, sep, fs...);
}
}  // namespace detail

template <class Text, class F, class... Fs>
constexpr Text line(std::string_view sep, const F& f, const Fs&... fs) {
    Text text{};
    text.append(std::string_view(f));
    detail::append_rest(text, sep, fs...);
    return text;
}

}  // namespace csv
