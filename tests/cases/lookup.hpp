//# header
template <class... Ts> struct list {};
static_assert(__has_builtin(__builtin_expect), "");
template <class T> struct unconst { using type = T; };
template <class T> struct unconst<const T> { using type = T; };
template <unsigned I, class L> struct at;
template <class H, class... Ts> struct at<0, list<H, Ts...>> { using type = H; };
template <unsigned I, class H, class... Ts> struct at<I, list<H, Ts...>> {
    using rest = list<Ts...>;
    using type = typename at<I - 1, rest>::type;
};
//# source
ENTRY void use(long* out) { *out = sizeof(at<7, list<int, int, int, int, int, int, int, double>>::type); }
//# scratch member removed, builtin with a fallback: lighter
-     using rest = list<Ts...>;
-     using type = typename at<I - 1, rest>::type;
+ #if __has_builtin(__type_pack_element)
+     using type = __type_pack_element<I - 1, Ts...>;
+ #else
+     using type = typename at<I - 1, list<Ts...>>::type;
+ #endif
//# dropped const: changed | ::type was const
-     using type = typename at<I - 1, rest>::type;
+     using type = typename unconst<__type_pack_element<I - 1, Ts...>>::type;
//# wrong fallback: changed | every __has_builtin false | ::type was
-     using type = typename at<I - 1, rest>::type;
+ #if __has_builtin(__type_pack_element)
+     using type = __type_pack_element<I - 1, Ts...>;
+ #else
+     using type = typename at<0, rest>::type;
+ #endif
//# fallback that does not compile: broken | every __has_builtin false
-     using type = typename at<I - 1, rest>::type;
+ #if __has_builtin(__type_pack_element)
+     using type = __type_pack_element<I - 1, Ts...>;
+ #else
+     using type = typename missing<I>::type;
+ #endif
//# wrong branch for another configuration: changed | #ifdef LEGACY
-     using type = typename at<I - 1, rest>::type;
+ #ifdef LEGACY
+     using type = H;
+ #else
+     using type = __type_pack_element<I - 1, Ts...>;
+ #endif
