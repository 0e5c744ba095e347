//# members: static_assert(I < N, "range"); | return data[I]; | operator[](num<I>)
template <int N> struct array {
    int data[N];
    template <int I> constexpr const int& at(num<I>) const
    {
        static_assert(I < N, "range");
        return data[I];
    }
    template <int I> constexpr const int& operator[](num<I> i) const
    {
        return at(i);
    }
};
//#
int f(const array<3>& a) { return a[num<0>{}] + a[num<1>{}] + a[num<2>{}]; }
//# through_a_base: return detail::read<I>(static_cast<const base&>(*this));
namespace detail {
template <int I> struct cell { int item; };
template <int I> constexpr int read(const cell<I>& c) { return c.item; }
template <int... Is> struct cells : cell<Is>... {
    template <int K> constexpr int by_key(cell<K>) const { return read<K>(*this); }
};
}
template <int... Is> struct record : detail::cells<Is...> {
    using base = detail::cells<Is...>;
    template <int I> constexpr int get() const { return base::by_key(detail::cell<I>{}); }
};
//#
int f(const record<0, 1, 2>& r) { return r.get<0>() + r.get<1>() + r.get<2>(); }
//# to_a_field: using holder = decltype(detail::item_of_holder<I>(*this)); | return static_cast<const holder&>(*this).item;
namespace detail {
template <int I, class T> struct cell { T item; };
template <int I, class T> constexpr const T& item_of(const cell<I, T>& c) { return c.item; }
}
template <class A, class B> struct pair : detail::cell<0, A>, detail::cell<1, B> {
    template <int I> constexpr const auto& get() const { return detail::item_of<I>(*this); }
};
//#
long f(const pair<int, char>& p, const pair<long, short>& q) { return p.get<0>() + p.get<1>() + q.get<0>() + q.get<1>(); }
//# result_converted
template <class T> struct box {
    T item;
    template <int I> char narrow(num<I>) const { return item + I; }
    template <int I> long wide(num<I> i) const { return narrow(i); }
};
//#
long f(box<int> b) { return b.wide(num<1>{}) + b.wide(num<2>{}); }
//# overload_unknown
template <class T> struct box {
    template <int I> int at(num<I>) const { return I; }
    int at(int) const { return -1; }
    template <class I> int get(I i) const { return at(i); }
};
//#
int f(box<int> b) { return b.get(num<1>{}) + b.get(num<2>{}) + b.get(3); }
//# a_constant_within: static_assert(J < sizeof...(Is), "too far"); return num<num<seq<Is...>::at(J)>{}>{};
template <int... Is> struct row {
    template <int I> static constexpr auto get() { static_assert(I < sizeof...(Is), "too far"); return num<seq<Is...>::at(I)>{}; }
    template <int J> static constexpr auto get(num<J>) { return num<get<J>()>{}; }
};
//#
int a = row<4, 5, 6>::get(num<0>{}) + row<4, 5, 6>::get(num<2>{}) + row<7, 8>::get(num<1>{}) + row<7>::get(num<0>{});
//# a_constant_of_another_type
template <int... Is> struct row {
    template <bool I> static constexpr auto get() { return num<seq<Is...>::at(I)>{}; }
    template <int J> static constexpr auto get(num<J>) { return num<get<J>()>{}; }
};
//#
int a = row<4, 5, 6>::get(num<0>{}) + row<4, 5, 6>::get(num<1>{}) + row<7, 8>::get(num<1>{}) + row<7>::get(num<0>{});
