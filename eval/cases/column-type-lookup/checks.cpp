#include <type_traits>
#ifdef WITHOUT_BUILTINS
#undef __has_builtin
#define __has_builtin(x) 0
#endif
#include "encodings.hpp"

using namespace tbl;
template <index_t I, class S, class T>
constexpr bool holds = std::is_same_v<column_t<I, S>, T> && std::is_base_of_v<cell_of<T>, column<I, S>> && has_column<S, I>;

struct opaque;
using odd = schema<int, const char, long&, void, int[3], void(int), opaque, volatile short, int&&>;
static_assert(holds<0, odd, int> && holds<1, odd, const char> && holds<2, odd, long&>);
static_assert(holds<3, odd, void> && holds<4, odd, int[3]> && holds<5, odd, void(int)>);
static_assert(holds<6, odd, opaque> && holds<7, odd, volatile short> && holds<8, odd, int&&>);
static_assert(holds<0, const odd, const int> && holds<2, const odd, long&> && holds<7, const odd, const volatile short>);
static_assert(holds<0, schema<char>, char>);

static_assert(!has_column<odd, 9> && !has_column<const odd, 9> && !has_column<odd, 100>);
static_assert(!has_column<schema<>, 0> && !has_column<schema<int>, index_t(-1)> && !has_column<int, 0>);
static_assert(std::is_empty_v<column<9, odd>>);

using coded = schema<dictionary<256>, dictionary<257>, delta<long>>;
static_assert(holds<0, coded, unsigned char> && holds<1, coded, unsigned> && holds<2, coded, long>);
static_assert(holds<0, const coded, const unsigned char>);

// Only the column asked for is looked at.
template <class T> struct unsupported {};
template <class T> struct tbl::storage<unsupported<T>> { static_assert(sizeof(T) == 0); };
static_assert(holds<1, schema<unsupported<int>, char, unsupported<long>>, char>);
