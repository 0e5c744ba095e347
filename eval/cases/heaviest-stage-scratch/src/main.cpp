#include "requirements.hpp"

template <int Id>
struct Filter {
  static constexpr int id = Id;
  static constexpr unsigned long scratch = 128 + 16 * (Id * 37 % 101);
  static constexpr unsigned features = 1u << (Id % 7);
};

template <int Sink, int... Ids>
using Chain = flow::Requirements<Filter<Ids>..., Filter<Sink>>;

template <int Sink>
using Preset = Chain<Sink, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23>;

template <int... Sinks>
struct Catalogue {
  static constexpr unsigned long bytes[] = {Preset<Sinks>::bytes...};
  static constexpr int heaviest[] = {Preset<Sinks>::heaviest...};
};
using Presets = Catalogue<30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41>;

unsigned long ScratchFor(unsigned preset) { return Presets::bytes[preset % 12]; }
int Bottleneck(unsigned preset) { return Presets::heaviest[preset % 12]; }
