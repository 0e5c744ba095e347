//# header
template <class... Ts> struct list {};
template <class... Ts> struct group {};
template <class K, class V> struct entry {};
template <class T> struct layout { static constexpr int size = sizeof(T), align = alignof(T); };
template <class T> constexpr bool is_wide = false;
template <> constexpr bool is_wide<long> = true;
template <class T> struct width { static constexpr int value = 1; };
template <class... Gs> struct width<group<Gs...>> { static constexpr int value = sizeof...(Gs); };
template <class... Ts> struct leaves { static constexpr int value = 0; };
template <class T, class... Ts> struct leaves<T, Ts...> { static constexpr int value = 1 + leaves<Ts...>::value; };
template <class... Gs, class... Ts> struct leaves<group<Gs...>, Ts...> { static constexpr int value = leaves<Gs..., Ts...>::value; };
template <class... Ts> struct slack { static constexpr int value = 0; };
template <class T, class... Ts> struct slack<T, Ts...> { static constexpr int value = layout<T>::align + slack<Ts...>::value; };
template <class... Ts> constexpr unsigned long mask = 0;
template <class T, class... Ts> constexpr unsigned long mask<T, Ts...> = mask<Ts...> << 1 | is_wide<T>;
template <class K, class L> struct find { using type = K; };
template <class K, class T, class... Ts> struct find<K, list<T, Ts...>> : find<K, list<Ts...>> {};
template <class K, class V, class... Ts> struct find<K, list<entry<K, V>, Ts...>> { using type = V; };
template <class T> auto opens(int) -> decltype(static_cast<T*>(nullptr)->open(), char());
template <class T> long opens(...);
template <bool Found, class... Ts> struct first_door { static constexpr bool value = Found; };
template <class T, class... Ts> struct first_door<false, T, Ts...> { static constexpr bool value = first_door<sizeof(opens<T>(0)) == 1, Ts...>::value; };
template <class Sink, class T> void put(Sink& sink, T&& item) { sink.take(static_cast<T&&>(item)); }
template <class Sink, class T> void twice(Sink& sink, T&& item) { ::put(sink, 0); ::put(sink, static_cast<T&&>(item)); }
namespace lib {
template <class T> int weight(const T&) { return 1; }
template <class T> int weigh(const T& item) { return weight(item) + 1; }
}
//# source
struct door { void open(); };
struct bin { template <class T> void take(const T&) {} };
static_assert(leaves<int, group<char, long>, int, int, int>::value == 6 && slack<int, char, long, short>::value == 15);
static_assert(mask<int, long, char, long> == 10 && first_door<false, int, char, door>::value);
find<long, list<entry<int, char>, entry<char, int>, entry<long, short>>>::type found;
int use(bin b) { twice(b, 1); return lib::weigh(b); }
//# a group in a group stays shut: changed | group< | static_assert(
- leaves<Gs..., Ts...>::value
+ int(sizeof...(Gs)) + leaves<Ts...>::value
//# one member of a trait is bypassed: changed | slack< | special<
- layout<T>::align + slack<Ts...>::value
+ (int(alignof(T)) + ... + int(alignof(Ts)))
//# a mask loses its high bits: changed | mask<
- mask<Ts...> << 1 | is_wide<T>;
+ unsigned(mask<Ts...> << 1) | is_wide<T>;
//# the last of two equal keys wins: changed | find<
- list<entry<K, V>, Ts...>> { using type = V; };
+ list<entry<K, V>, Ts...>> { using later = typename find<K, list<Ts...>>::type; template <class L> static L pick(L*); static V pick(K*); using type = decltype(pick(static_cast<later*>(nullptr))); };
//# a search looks behind its find: changed | untouchable< | never looked into
- first_door<sizeof(opens<T>(0)) == 1, Ts...>::value;
+ ((sizeof(opens<T>(0)) == 1) || ... || (sizeof(opens<Ts>(0)) == 1));
//# an argument is no longer forwarded to a helper: changed | twice( | value categories
- ::put(sink, static_cast<T&&>(item)); }
+ ::put(sink, item); }
//# a user's overload is no longer found: changed | weigh(
- return weight(item) + 1;
+ return lib::weight(item) + 1;
