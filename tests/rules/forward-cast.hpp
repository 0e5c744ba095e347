//# parameters: item(static_cast<U&&>(from)) | static_cast<Ts&&>(all)...
template <class T> struct box {
    T item;
    template <class U> box(U&& from) : item(std::forward<U>(from)) {}
};
template <class... Ts> void send(Ts&&... all) { (emit(box<long>(std::forward<Ts>(all)).item), ...); }
template <class... Ts> void relay(Ts&&... all) { send(std::forward<Ts>(all)...); }
//#
void f(int n) { relay(n); relay(1, 'a'); relay(2L, true); relay(3u); relay(short(4)); relay(5UL); }
//# in_a_lambda: static_cast<decltype(x)&&>(x)
template <class T> void send(T n) { [](auto&& x) { emit(std::forward<decltype(x)>(x)); }(n); }
//#
void f() { send(1); send('a'); send(2L); send(3u); }
//# another_type
template <class T, class U> void send(U&& n) { emit(std::forward<T>(n)); }
//#
void f() { send<int>(1); send<char>('a'); send<long>(2L); send<unsigned>(3u); }
//# beside_dead_code: gone(std::forward<T>(n)) | emit(static_cast<T&&>(n))
template <class T> void send(T&& n) {
#if 0
    n.gone(std::forward<T>(n));
#else
    emit(std::forward<T>(n));
#endif
}
//#
void f() { send(1); send('a'); send(2L); send(3u); }
