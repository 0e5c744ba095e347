#pragma once

namespace form {

// A field that may have been left blank.
struct field {
    const char* text;
    constexpr operator bool() const { return text != nullptr; }
};

// How many of the inputs are filled in.
template <class... Inputs>
constexpr unsigned filled(const Inputs&... inputs) {
    const bool set[] = {false, (inputs != 0)...};
    unsigned n = 0;
    for (bool s : set) n += s;
    return n;
}

} // namespace form
