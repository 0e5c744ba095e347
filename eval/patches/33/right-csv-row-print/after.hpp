#pragma once
#include <array>
#include <cstddef>

namespace csv {

template <class Out, class T, std::size_t N>
void print_row(Out& out, [[maybe_unused]] const std::array<T, N>& row) {
    if constexpr (N > 0) {
        for (std::size_t i = 0; i < N; ++i) {
            if (i != 0) out << ',';
            out << row[i];
        }
    }
    out << '\n';
}

} // namespace csv
