//# plain: struct repeat : each_of<typename upto<N>::type>
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <unsigned N> struct repeat {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { each_of<typename upto<N>::type>{}(f); }
};
//#
void f() { repeat<3>{}([](auto i) { emit(i); }); repeat<3>{}([](auto i) { emit(-i); }); }
//# checked: repeat_base<(N >= 0), N>::type | static_assert(N >= 0
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat {
    constexpr repeat() { static_assert(N >= 0, "a negative count"); }
    template <class F>
    LIB_HD constexpr void operator()(F f) const { each_of<typename upto<N>::type>{}(f); }
};
//#
void f() { repeat<3>{}([](auto i) { emit(i); }); repeat<3>{}([](auto i) { emit(-i); }); }
static_assert(sizeof(repeat<-1>) == 1);
//# with_a_sink: struct repeat : each_of | sink{(f(num<Is>{}), 0)...};
struct sink { template <class... Ts> constexpr sink(Ts&&...) {} };
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F> void operator()(F f) const {
        sink{(f(num<Is>{}), 0)...};
    }
};
template <unsigned N> struct repeat {
    template <class F> void operator()(F f) const { each_of<typename upto<N>::type>{}(f); }
};
//#
void f() { repeat<3>{}([](auto i) { emit(i); }); repeat<4>{}([](auto i) { emit(-i); }); }
//# does_more
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { each_of<typename upto<N>::type>{}(f); f(num<N>{}); }
};
//#
void f() { repeat<3>{}([](auto i) { emit(i); }); }
//# a_count_that_may_be_negative
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { const int order[] = {0, (static_cast<void>(f(num<Is>{})), 0)...}; (void)order; }
};
template <int N> struct repeat {
    template <class F>
    LIB_HD constexpr void operator()(F f) const { each_of<typename upto<N>::type>{}(f); }
};
//#
void f() { repeat<3>{}([](auto i) { emit(i); }); repeat<3>{}([](auto i) { emit(-i); }); }
