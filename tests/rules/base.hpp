#pragma once
#define LIB_HD

template <int... Is> struct seq {
    static constexpr int size = sizeof...(Is);
    static constexpr int at(int i) { const int all[] = {Is..., 0}; return all[i]; }
    constexpr int operator[](int i) const { return i < size ? at(i) : 0; }
};
template <class... Ts> struct list {};
template <class T, T... Vs> struct typed {};
template <class T, T V> struct constant {
    using type = constant;
    static constexpr T value = V;
    constexpr operator T() const { return V; }
};
template <int N> using num = constant<int, N>;

template <class A, class B> struct same : constant<bool, false> {};
template <class A> struct same<A, A> : constant<bool, true> {};
template <bool C, class A, class B> struct choose { using type = A; };
template <class A, class B> struct choose<false, A, B> { using type = B; };
template <class A, class B> struct join;
template <int... As, int... Bs> struct join<seq<As...>, seq<Bs...>> { using type = seq<As..., Bs...>; };
template <class... As, class... Bs> struct join<list<As...>, list<Bs...>> { using type = list<As..., Bs...>; };
template <class A, class B> using joined = typename join<A, B>::type;
template <int N, int... Is> struct upto : upto<N - 1, N - 1, Is...> {};
template <int... Is> struct upto<0, Is...> { using type = seq<Is...>; };

struct minus { constexpr int operator()(int a, int b) const { return a - b; } };
struct by_tens { constexpr bool operator()(int a, int b) const { return a / 10 < b / 10; } };
struct positive { constexpr bool operator()(int a) const { return a > 0; } };
struct square { constexpr int operator()(int a) const { return a * a; } };
template <class T> struct is_large : constant<bool, (T::value > 9)> {};
template <class A, class B> struct tens_less : constant<bool, (A::value / 10 < B::value / 10)> {};
void emit(long);
void finish();
