#pragma once
#include <cstddef>

namespace csrkit {

// A view of a matrix in compressed sparse row form.
template <class T>
struct csr_view {
    const int* row_start;
    const int* columns;
    T* values;

    constexpr T* row(int r) const { return values + row_start[r]; }
};

// Sets the leading stored entries of row r.
template <class T, class... Vs>
[[gnu::always_inline]] constexpr void set_row(const csr_view<T>& m, int r, const Vs&... vs) {
    [[maybe_unused]] T* out = m.row(r);
    [[maybe_unused]] const int each[] = {0, (static_cast<void>(*out++ = static_cast<T>(vs)), 0)...};
}

} // namespace csrkit
