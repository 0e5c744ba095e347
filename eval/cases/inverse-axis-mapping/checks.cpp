#include "mapping.hpp"

#define CHECK(...) static_assert(__VA_ARGS__, #__VA_ARGS__)

using axes::inverse;
using axes::mapping;

template <class M, int Rank, int... Expected>
constexpr bool gives() {
  return std::is_same<typename inverse<M, Rank>::type, mapping<Expected...>>::value &&
         std::is_base_of<mapping<Expected...>, inverse<M, Rank>>::value && inverse<M, Rank>::size == Rank;
}

CHECK(gives<mapping<0>, 1, 0>());
CHECK(gives<mapping<1, 2, 0>, 3, 2, 0, 1>());
CHECK(gives<mapping<3, 0, 4, 1, 2>, 5, 1, 3, 4, 0, 2>());

// Targets that nothing goes to, and sources that go nowhere.
CHECK(gives<mapping<3, 1>, 5, -1, 1, -1, 0, -1>());
CHECK(gives<mapping<-1, 1, -7, 0>, 2, 3, 1>());

// The first source of a target wins.
CHECK(gives<mapping<1, 0, 1, 0>, 2, 1, 0>());
CHECK(gives<mapping<2, 2, 2>, 3, -1, -1, 0>());

CHECK(gives<mapping<>, 0>());
CHECK(gives<mapping<>, 2, -1, -1>());
CHECK(gives<mapping<-1, -1>, 0>());
CHECK(std::is_empty<inverse<mapping<1, 0>, 2>>::value);

template <class T, class = typename T::type>
constexpr bool has_type(int) { return true; }
template <class T>
constexpr bool has_type(long) { return false; }
CHECK(has_type<inverse<mapping<0>, 1>>(0));
CHECK(!has_type<inverse<int, 1>>(0));
CHECK(!has_type<inverse<const mapping<0>, 1>>(0));
CHECK(!has_type<inverse<std::integer_sequence<int, 0>, 1>>(0));

#ifdef MUST_FAIL_TARGET_EQUALS_RANK
using edge = inverse<mapping<0, 1, 3>, 3>::type;
#endif
#ifdef MUST_FAIL_TARGET_FAR_OUT
using far = inverse<mapping<40, 0>, 2>::type;
#endif
#ifdef MUST_FAIL_NEGATIVE_RANK
using negative = inverse<mapping<>, -1>::type;
#endif
