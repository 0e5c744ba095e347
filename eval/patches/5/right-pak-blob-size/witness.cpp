// Edges: no sections, padding, arrays, over-alignment, a run-time header, a long list.
#include "lib.hpp"
#include <utility>

using pakfile::blob_size;
struct alignas(64) Tile { char texels[64]; };
struct Empty {};

static_assert(blob_size<>() == 0);
static_assert(blob_size<>(5) == 5);
static_assert(blob_size<char, double>() == 16);
static_assert(blob_size<double, char>() == 9);
static_assert(blob_size<const float[3], Empty, short>(1) == 20);
static_assert(blob_size<char, Tile, char>() == 129);
static_assert(noexcept(blob_size<int>()));

template <int> using Word = int;
template <int... I>
constexpr std::size_t words(std::integer_sequence<int, I...>) { return blob_size<Word<I>...>(2); }
static_assert(words(std::make_integer_sequence<int, 300>{}) == 1204);

int main() {
    volatile std::size_t header = 9;
    std::size_t (*size)(std::size_t) noexcept = &blob_size<int, char, double>;
    return size(header) == 32 ? 0 : 1;
}
