#pragma once
namespace form {

// The position of the first rule that the value breaks, or -1.
template <class V, class... Rs>
constexpr int first_broken([[maybe_unused]] const V& value, const Rs&... rules) {
    const bool kept[] = {static_cast<bool>(rules(value))..., true};
    for (int i = 0; i < static_cast<int>(sizeof...(Rs)); ++i)
        if (!kept[i]) return i;
    return -1;
}

struct at_least {
    int bound;
    constexpr bool operator()(int v) const { return v >= bound; }
};

} // namespace form
