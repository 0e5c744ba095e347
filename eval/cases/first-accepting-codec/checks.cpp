#include <type_traits>
#include <utility>

#include "codec_index.hpp"

using wire::no_codec;
template <std::size_t Want, class M, class... C>
constexpr bool picks = wire::codec_index<M, C...>::value == Want &&
                       std::is_base_of_v<std::integral_constant<std::size_t, Want>, wire::codec_index<M, C...>> &&
                       wire::encodable<M, C...> == (Want != no_codec);

template <bool B> struct fixed { template <class> static constexpr bool accepts = B; };
using yes = fixed<true>;
using no = fixed<false>;
template <class T> struct only { template <class M> static constexpr bool accepts = std::is_same_v<M, T>; };
struct by_size { template <class M> static constexpr std::size_t accepts = sizeof(M); };
struct by_member { template <class M> static constexpr bool accepts = M::packed; };
template <class T> struct broken { static_assert(sizeof(T) == 0); };
struct undefined;

static_assert(picks<no_codec, int> && picks<no_codec, int, no> && picks<no_codec, int, no, no, no>);
static_assert(picks<0, int, yes> && picks<0, int, yes, yes> && picks<1, int, no, yes, yes, no, yes>);
static_assert(picks<1, int, no, by_size>);
static_assert(picks<1, const int&, only<int>, only<const int>> && picks<1, int&&, only<const int>, only<int>>);

// Codecs after the chosen one are left alone.
static_assert(picks<0, int, yes, by_member> && picks<1, void, no, only<void>, by_size>);
static_assert(picks<1, int, no, yes, broken<int>, undefined, void>);

template <std::size_t At, std::size_t... I>
constexpr bool stops_at(std::index_sequence<I...>) {
  return picks<At, int, std::conditional_t<(I <= At), fixed<I == At>, by_member>...> &&
         picks<At, int, fixed<(I >= At)>...>;
}
template <std::size_t... I>
constexpr bool finds_none(std::index_sequence<I...>) { return picks<no_codec, int, fixed<(I < 0)>...>; }
template <std::size_t... At>
constexpr bool everywhere(std::index_sequence<At...> all) {
  return (stops_at<At>(all) && ...) && (finds_none(std::make_index_sequence<At>{}) && ...);
}
static_assert(everywhere(std::make_index_sequence<19>{}));

#ifdef MUST_FAIL_ILL_FORMED_BEFORE_MATCH
wire::codec_index<int, no, by_member, yes> bad;
#endif
