//# member_template: // Rounded up to a power of two. | struct buffer_padded<N, Size, false> | = buffer_padded<Count>::value;
template <class T, int Count> class buffer {
    // Rounded up to a power of two.
    template <int N, int Size = 1, bool = (Size < N)> struct padded : padded<N, 2 * Size> {};
    template <int N, int Size> struct padded<N, Size, false> { static constexpr int value = Size; };

  public:
    static constexpr int capacity = padded<Count>::value;
};
//#
int sizes[] = {buffer<int, 900>::capacity, buffer<char, 900>::capacity, buffer<long, 900>::capacity};
//# static_function: constexpr int grid_area(seq<Ns...>) | ::grid_area(Shape{})
template <class T, class Shape> struct grid {
  static constexpr int bytes() { return area(Shape{}) * int(sizeof(T)); }

private:
  template <int... Ns> static constexpr int area(seq<Ns...>) {
    int product = 1;
    const int all[] = {Ns..., 1};
    for (int each : all)
      product *= each;
    return product;
  }
};
//#
int sizes[] = {grid<int, seq<2, 3>>::bytes(), grid<char, seq<2, 3>>::bytes(), grid<long, seq<2, 3>>::bytes()};
//# uses_its_class
template <class T> class buffer {
    template <int N> struct bytes { static constexpr int value = N * int(sizeof(T)); };

  public:
    static constexpr int capacity = bytes<4>::value;
};
//#
int sizes[] = {buffer<int>::capacity, buffer<char>::capacity};
//# counts_for_each_class
template <class T> class ids {
    template <int Step> static int next() { static int last = 0; return last += Step; }

  public:
    static int fresh() { return next<1>(); }
};
//#
int f() { return ids<int>::fresh() + ids<char>::fresh(); }
//# a_tag
template <class T> struct unit {
    template <int N> struct mark {};
    using tag = mark<0>;
};
//#
unit<int>::tag metres;
unit<char>::tag seconds;
//# named_outside
template <class T> struct table {
    template <int N> struct twice { static constexpr int value = 2 * N; };
    static constexpr int rows = twice<3>::value;
};
//#
int sizes[] = {table<int>::rows, table<char>::twice<4>::value};
//# named_by_its_base
constexpr int unit = 1;
struct wide { static constexpr int unit = 8; };
template <class T> struct row : wide {
    template <int N> struct bytes { static constexpr int value = N * unit; };
    static constexpr int size = bytes<4>::value;
};
//#
int sizes[] = {row<int>::size, row<char>::size, unit};
