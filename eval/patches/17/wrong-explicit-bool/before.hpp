#pragma once

namespace form {

// A field that may have been left blank.
struct field {
    const char* text;
    constexpr operator bool() const { return text != nullptr; }
};

// How many of the inputs are filled in.
constexpr unsigned filled() { return 0; }

template <class Input, class... Rest>
constexpr unsigned filled(const Input& input, const Rest&... rest) {
    return (input ? 1u : 0u) + form::filled(rest...);
}

} // namespace form
