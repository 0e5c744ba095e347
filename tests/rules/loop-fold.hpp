//# one_expression: .at_once([&](auto... i) | (emit(from[i])) | f(num<Is>{}...); | (*this)(f);
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> void send(const int* from) { repeat<N>{}([&](auto i) { emit(from[i]); }); }
//#
void f(const int* p) { send<12>(p); send<260>(p); }
//# two_expressions: static_cast<void>(to[i] = *from), static_cast<void>(++from)
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> void copy(int* to, const int* from) {
    repeat<N>{}([&](auto i) {
        to[i] = *from;
        ++from;
    });
}
//#
void f(int* a, const int* b) { copy<12>(a, b); }
//# declaration
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <int N> void send(const int* from) { repeat<N>{}([&](auto i) { long item = from[i]; emit(item); }); }
//#
void f(const int* p) { send<12>(p); }
//# specialised_helper
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F> constexpr void operator()(F f) const { (static_cast<void>(f(num<Is>{})), ...); }
};
template <int N> struct repeat : each_of<typename upto<N>::type> {};
template <> struct repeat<0> { template <class F> constexpr void operator()(F) const {} };
template <int N> void send(const int* from) { repeat<N>{}([&](auto i) { emit(from[i]); }); }
//#
void f(const int* p) { send<12>(p); }
