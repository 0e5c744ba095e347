//# pairwise: + ... + static_cast<Rest*>(nullptr)
template <class First, class... Rest> struct concat { using type = typename concat<First, typename concat<Rest...>::type>::type; };
template <int... As, int... Bs> struct concat<seq<As...>, seq<Bs...>> { using type = seq<As..., Bs...>; };
template <class Only> struct concat<Only> { using type = Only; };
//#
concat<seq<1>, seq<2, 3>, seq<>, seq<1>, seq<2, 3>, seq<>, seq<1>, seq<2, 3>, seq<>, seq<1>, seq<2, 3>, seq<>, seq<1>, seq<2, 3>, seq<>, seq<1>, seq<2, 3>, seq<>, seq<1>, seq<2, 3>, seq<>, seq<1>, seq<2, 3>, seq<>>::type s;
//# types_by_inheritance: concat_so_far<Items..., More...> operator=(list<More...>*) const;
template <class... Ls> struct concat;
template <> struct concat<> { using result = list<>; };
template <class... As> struct concat<list<As...>> { using result = list<As...>; };
template <class... As, class... Bs, class... Ls>
struct concat<list<As...>, list<Bs...>, Ls...> : concat<joined<list<As...>, list<Bs...>>, Ls...> {};
//#
concat<list<int>, list<char>, list<>, list<long>, list<int>, list<int>, list<void>, list<int>>::result s;
//# ends_at_what_is_no_list
template <class... Ls> struct concat { using result = list<>; };
template <class... As> struct concat<list<As...>> { using result = list<As...>; };
template <class... As, class... Bs, class... Ls>
struct concat<list<As...>, list<Bs...>, Ls...> : concat<joined<list<As...>, list<Bs...>>, Ls...> {};
//#
concat<list<int>, list<char>, list<>, list<long>, list<int>, list<int>, list<void>, list<int>>::result s;
//# back_to_front
template <class First, class... Rest> struct concat { using type = joined<typename concat<Rest...>::type, First>; };
template <class Only> struct concat<Only> { using type = Only; };
//#
concat<seq<1>, seq<2, 3>, seq<>, seq<4>, seq<5>, seq<6>, seq<7>, seq<8>, seq<9>>::type s;
