#pragma once
#include <cstddef>

namespace rowstore {

constexpr std::size_t align_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }

namespace detail {
constexpr std::size_t lay_out(std::size_t at, const std::size_t* sizes,
                              const unsigned char* aligns, std::size_t n) {
    for (std::size_t i = 0; i != n; ++i)
        at = aligns[i] ? align_up(at, aligns[i]) + sizes[i] : at + sizes[i];
    return at;
}

template <class... Columns>
constexpr std::size_t end_from(std::size_t start) {
    const std::size_t sizes[] = {sizeof(Columns)..., 0};
    const unsigned char aligns[] = {static_cast<unsigned char>(alignof(Columns))..., 0};
    return lay_out(start, sizes, aligns, sizeof...(Columns) + 1);
}
} // namespace detail

// Where a row ends, if its columns are laid out in order from byte Start.
template <std::size_t Start, class... Columns>
struct row_end {
    static constexpr std::size_t value = detail::end_from<Columns...>(Start);
};

} // namespace rowstore
