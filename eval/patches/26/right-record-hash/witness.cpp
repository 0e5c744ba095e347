// Empty, ordered and 300-field records hash as before, at compile time too.
#include "lib.hpp"
#include <utility>

template <std::size_t... I>
constexpr std::uint64_t wide(std::index_sequence<I...>) { return digest::hash_record(I...); }

static_assert(digest::hash_record() == digest::basis);
static_assert(digest::hash_record(1, 'b') == digest::mix(digest::mix(digest::basis, 1), 'b'));

int main()
{
    std::uint64_t want = digest::basis;
    for (unsigned i = 0; i < 300; ++i) want = digest::mix(want, i);
    return wide(std::make_index_sequence<300>{}) == want ? 0 : 1;
}
