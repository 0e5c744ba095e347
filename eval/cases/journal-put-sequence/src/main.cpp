#include "journal.hpp"

void begin_entry(unsigned long items);
void append(double value);
void end_entry();

namespace {
struct file_sink {
  void open(unsigned long items) { begin_entry(items); }
  void put(double value) { append(value); }
  void close() { end_entry(); }
};

template <class Key, class... Stamps>
void snapshot(int id, float load) {
  file_sink sink;
  (journal::write(sink, id, 1, load, 2u, 'c', 3L, id, 0.5, load, true, 4, id, Key(7), Stamps(9)), ...);
}
}  // namespace

void narrow_snapshots(int id, float load) {
  snapshot<char, short, int, long, float, double, unsigned>(id, load);
  snapshot<short, short, int, long, float, double, unsigned>(id, load);
}

void wide_snapshots(int id, float load) {
  snapshot<long, short, int, long, float, double, unsigned>(id, load);
  snapshot<double, short, int, long, float, double, unsigned>(id, load);
}
