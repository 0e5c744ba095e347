#include "tile_words.hpp"

#include <type_traits>

#define CHECK(...) static_assert(__VA_ARGS__, #__VA_ARGS__)

using lds::constant;
using lds::num;

template <typename Rows, typename Cols, typename Expected>
using gives = std::is_same<decltype(lds::tile_words(Rows{}, Cols{})), Expected>;

CHECK(gives<num<1>, num<1>, num<1>>::value);
CHECK(gives<num<1>, num<32>, num<32>>::value);
CHECK(gives<num<3>, num<8>, num<24>>::value);
CHECK(gives<num<3>, num<5>, num<21>>::value);
CHECK(gives<num<2>, num<33>, num<69>>::value);
CHECK(gives<num<0>, num<8>, num<0>>::value);
CHECK(gives<num<0>, num<5>, num<0>>::value);

#if defined(__HIP_DEVICE_COMPILE__)
CHECK(gives<num<3>, num<32>, num<104>>::value);
CHECK(gives<num<3>, num<30>, num<102>>::value);
CHECK(gives<num<2>, num<61>, num<129>>::value);
#else
CHECK(gives<num<3>, num<32>, num<96>>::value);
CHECK(gives<num<3>, num<30>, num<94>>::value);
CHECK(gives<num<2>, num<61>, num<125>>::value);
#endif

// The usual arithmetic conversions choose the type.
CHECK(gives<constant<long, 2>, num<4>, constant<long, 8>>::value);
CHECK(gives<num<2>, constant<unsigned, 4>, constant<unsigned, 8>>::value);
CHECK(gives<constant<char, 100>, constant<short, 1000>, num<100000>>::value);
CHECK(gives<constant<bool, true>, num<6>, num<6>>::value);
CHECK(gives<constant<long long, (1ll << 33)>, num<4>, constant<long long, (1ll << 35)>>::value);

struct four : num<4> {};
CHECK(gives<four, four, num<16>>::value);
CHECK(noexcept(lds::tile_words(num<2>{}, num<2>{})));
CHECK(lds::tile_words(num<2>{}, num<2>{}).value == 6);

CHECK(std::is_same<decltype(num<7>{} % num<4>{} + num<2>{} * num<5>{}), num<13>>::value);
CHECK(std::is_same<decltype(lds::lesser(num<7>{} / num<2>{}, num<9>{} - num<4>{})), num<3>>::value);

__attribute__((device)) int on_device() { return lds::tile_words(num<2>{}, num<4>{}).value; }

#ifdef MUST_FAIL_NO_COLUMNS
auto no_columns = lds::tile_words(num<2>{}, num<0>{});
#endif
#ifdef MUST_FAIL_NEGATIVE_ROWS
auto negative_rows = lds::tile_words(num<-1>{}, num<4>{});
#endif
#ifdef MUST_FAIL_OVERFLOW
auto overflow = lds::tile_words(num<(1 << 20)>{}, num<(1 << 20)>{});
#endif
