//# aliases: using bare = __remove_cv(__remove_reference_t(T)); | __is_same(bare<T>, int)
template <class T> using bare = typename std::remove_cv<std::remove_reference_t<T>>::type;
template <class T> constexpr bool is_int = std::is_same_v<bare<T>, int>;
//#
bool b = is_int<int&> && is_int<const char&> && is_int<long&&>;
//# own_copy: __is_same(A, B)
template <class A, class B> struct is_same : constant<bool, false> {};
template <class A> struct is_same<A, A> : constant<bool, true> {};
template <class A, class B> constexpr bool is_same_v = is_same<A, B>::value;
//#
bool b = is_same_v<int, char> || is_same_v<long, char> || is_same_v<char, char>;
//# decay
template <class T> using plain = std::decay_t<T>;
//#
plain<int[3]> p;
