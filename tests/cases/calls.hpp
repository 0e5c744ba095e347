//# header
template <class F> HD void each(F&&) {}
template <class F, class T, class... Ts> HD void each(F&& f, T&& first, Ts&&... rest) {
    f(static_cast<T&&>(first));
    each(f, static_cast<Ts&&>(rest)...);
}
template <class T> HD T sum(T last) { return last; }
template <class T, class... Ts> HD auto sum(T first, Ts... rest) { return first + sum(rest...); }
template <class T> struct box {
    T item;
    template <class U> HD void put(U&& from) { item = static_cast<U&&>(from); }
    HD const T& get() const { return item; }
};
//# source
ENTRY void use(int* out) {
    each([&](int n) { *out += n; }, 1, 2, 3, 4, 5, 6);
    box<int> kept{};
    kept.put(sum(1, 2, 3, 4, 5));
    out[1] = kept.get();
}
//# left fold of arguments: changed | sum( | compiles to other code
- first + sum(rest...)
+ (first + ... + rest)
//# calls in another order: changed | each( | compiles to other code
-     f(static_cast<T&&>(first));
-     each(f, static_cast<Ts&&>(rest)...);
+     (void(f(static_cast<Ts&&>(rest))), ...);
+     f(static_cast<T&&>(first));
//# overloaded comma: changed | each( | compiles to other code
-     each(f, static_cast<Ts&&>(rest)...);
+     (f(static_cast<Ts&&>(rest)), ...);
//# move became a copy: changed | put( | copies
- item = static_cast<U&&>(from);
+ item = from;
//# const dropped from a member function: changed | get() const
- HD const T& get() const
+ HD const T& get()
//# helper that ADL can capture: changed | a probe differs
- template <class T> HD T sum(T last)
+ template <class... Ts> HD auto add_up(const Ts&... all) { return (all + ...); }
+ template <class T> HD T sum(T last)
- first + sum(rest...)
+ first + add_up(rest...)
//# functor called as an rvalue: changed | each( | calls its functor with other types or value categories
-     each(f, static_cast<Ts&&>(rest)...);
+     (void(static_cast<F&&>(f)(static_cast<Ts&&>(rest))), ...);
