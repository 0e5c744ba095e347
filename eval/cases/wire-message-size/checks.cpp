#include "message.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using namespace wire;

struct flag_set { long long bits; };
namespace wire { template <> struct encoded_size<flag_set> { static constexpr int value = 2; }; }
struct nothing {};
namespace wire { template <> struct encoded_size<nothing> : bytes<0> {}; }

static_assert(message_size<>::value == 4);
static_assert(message_size<char>::value == 6);
static_assert(message_size<int, int>::value == 14);
static_assert(message_size<char, double, short>::value == 18);
static_assert(message_size<blob<100>, char[3]>::value == 109);
static_assert(message_size<varint<unsigned>>::value == 10);
static_assert(message_size<char, const varint<long long>, char>::value == 19);
static_assert(message_size<flag_set, const flag_set, nothing>::value == 11);
static_assert(message_size<blob<3000000000>, blob<3000000000>>::value == 6000000006);
static_assert(same<decltype(message_size<>::value), const size_type>);
static_assert(same<decltype(message_size<flag_set>::value), const size_type>);

static_assert(__is_base_of(bytes<4>, message_size<>));
static_assert(__is_base_of(bytes<12>, message_size<int, short>));
static_assert(message_size<int, short>{} == 12);
static_assert(!same<message_size<int>, message_size<float>>);
static_assert(sizeof(message<>) == 4 && sizeof(message<int, char>) == 11);

#ifdef MUST_FAIL_ONLY_POINTER
message_size<int*> a;
#endif
#ifdef MUST_FAIL_POINTER_IN_THE_MIDDLE
message_size<int, const char*, int> b;
#endif
#ifdef MUST_FAIL_CONST_POINTER_LAST
message_size<int, char, void* const> c;
#endif
