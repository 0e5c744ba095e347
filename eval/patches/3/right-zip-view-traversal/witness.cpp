// Edges: no ranges, one range, arrays, references, a user's specialisation, the base class, 300 ranges.
#include "lib.hpp"
#include <utility>

using rangekit::traversal;
using rangekit::zip_traversal_v;

struct list { static constexpr traversal category = traversal::bidirectional; };
struct stream;
namespace rangekit {
template <>
struct traversal_of<stream> { static constexpr traversal value = traversal::single_pass; };
}

static_assert(zip_traversal_v<> == traversal::random_access);
static_assert(zip_traversal_v<int[3]> == traversal::random_access);
static_assert(zip_traversal_v<const int (&)[3], const list&> == traversal::bidirectional);
static_assert(zip_traversal_v<stream&, list&&> == traversal::single_pass);
static_assert(zip_traversal_v<list, list, stream> == traversal::single_pass);
static_assert(std::is_base_of_v<std::integral_constant<traversal, traversal::bidirectional>,
                                rangekit::zip_traversal<list>>);

template <std::size_t... I>
constexpr traversal wide(std::index_sequence<I...>) { return zip_traversal_v<char[I + 1]..., list>; }
static_assert(wide(std::make_index_sequence<300>{}) == traversal::bidirectional);

int main() { return 0; }
