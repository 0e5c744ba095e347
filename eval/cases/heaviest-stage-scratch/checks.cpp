#include <type_traits>
#include <utility>

#include "requirements.hpp"

using flow::Requirements;
template <int Id, unsigned long Bytes, unsigned Features = 0>
struct S {
  static constexpr int id = Id;
  static constexpr unsigned long scratch = Bytes;
  static constexpr unsigned features = Features;
};
template <class R>
constexpr bool Is(unsigned long bytes, int heaviest, unsigned features) {
  return R::bytes == bytes && R::heaviest == heaviest && R::features == features;
}

static_assert(Is<Requirements<>>(64, -1, 1));
static_assert(Is<Requirements<S<5, 0>>>(64, -1, 1));
static_assert(Is<Requirements<S<5, 63, 2>>>(64, -1, 3));
static_assert(Is<Requirements<S<5, 64>>>(64, 5, 1));
static_assert(Is<Requirements<S<1, 100>, S<2, 300>, S<3, 200>>>(300, 2, 1));
static_assert(Is<Requirements<S<7, 300>, S<2, 300>, S<9, 300>>>(300, 7, 1));
static_assert(Is<Requirements<S<1, 80>, S<2, 90>, S<3, 90>>>(90, 2, 1));
static_assert(Is<Requirements<S<1, 70, 6>, S<2, 80, 3>, S<3, 10, 0x80000004>>>(80, 2, 0x80000007));
static_assert(Is<Requirements<S<1, 70>, const S<2, 1ul << 40>>>(1ul << 40, 2, 1));

static_assert(std::is_base_of_v<flow::ScratchBytes<64>, Requirements<>>);
static_assert(std::is_base_of_v<flow::ScratchBytes<90>, Requirements<S<1, 90>, S<2, 70>>>);
static_assert(std::is_same_v<decltype(Requirements<>::bytes), const unsigned long>);
static_assert(std::is_same_v<decltype(Requirements<>::heaviest), const int>);
static_assert(std::is_same_v<decltype(Requirements<>::features), const unsigned>);

template <int... I>
Requirements<S<I, 100 + I>...> Many(std::integer_sequence<int, I...>);
static_assert(Is<decltype(Many(std::make_integer_sequence<int, 32>{}))>(131, 31, 1));

#ifdef MUST_FAIL_TOO_MANY_STAGES
decltype(Many(std::make_integer_sequence<int, 33>{})) bad;
#endif
#ifdef MUST_FAIL_NEGATIVE_SCRATCH
struct Negative { static constexpr int id = 0, scratch = -1, features = 0; };
Requirements<Negative> bad;
#endif
