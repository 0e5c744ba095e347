//# header
template <class T, T V> struct constant { static constexpr T value = V; };
template <class T, class... Ts> struct count { static constexpr int value = 1 + count<Ts...>::value; };
template <class T> struct count<T> { static constexpr int value = 1; };
template <class... Ts> struct is_long : constant<bool, (count<void, Ts...>::value > 3)> {};
template <class T> T&& fake() noexcept;
template <class F, class T> HD void call(F&& f, T&& item) noexcept(noexcept(fake<F>()(fake<T>()))) {
    static_cast<F&&>(f)(static_cast<T&&>(item));
}
//# source
static_assert(is_long<int, char, long, short>::value);
ENTRY void use(int* out) { call([&](int n) { *out = n; }, 1); }
//# a class became an alias: changed | is_long was a class template, and is now an alias
- template <class... Ts> struct is_long : constant<bool, (count<void, Ts...>::value > 3)> {};
+ template <class... Ts> using is_long = constant<bool, (sizeof...(Ts) > 2)>;
//# a head joined the pack: changed | count was `template <class T, class... Ts>`
- template <class T, class... Ts> struct count { static constexpr int value = 1 + count<Ts...>::value; };
- template <class T> struct count<T> { static constexpr int value = 1; };
+ template <class... Ts> struct count { static constexpr int value = sizeof...(Ts); };
//# noexcept of the functor as an lvalue: changed | call( | its noexcept
- noexcept(fake<F>()(fake<T>()))
+ noexcept(fake<F&>()(fake<T>()))
//# noexcept of the argument as an lvalue: changed | call( | its noexcept
- noexcept(fake<F>()(fake<T>()))
+ noexcept(fake<F>()(fake<T&>()))
