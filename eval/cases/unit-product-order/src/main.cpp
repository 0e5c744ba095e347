#include "quantity.hpp"

using namespace measure;

template <class... Powers>
using q = quantity<unit<Powers...>>;

using volt = q<power<kilogram, 1>, power<metre, 2>, power<second, -3>, power<ampere, -1>>;
using farad = q<power<ampere, 2>, power<second, 4>, power<metre, -2>, power<kilogram, -1>>;
using ohm = q<power<ampere, -2>, power<second, -3>, power<metre, 2>, power<kilogram, 1>>;
using molar_heat = q<power<mole, -1>, power<kelvin, -1>, power<second, -2>, power<metre, 2>, power<kilogram, 1>>;
using conductance = q<power<kelvin, -1>, power<second, -3>, power<kilogram, 1>, power<metre, 2>>;
using faraday = q<power<mole, -1>, power<ampere, 1>, power<second, 1>>;
using temperature = q<power<kelvin, 1>>;
using amount = q<power<mole, 1>>;

double heating(farad c, volt v, molar_heat cp, amount n) { return (c * v * v / cp / n).value; }

double steady_rise(volt v, ohm r, conductance g) { return (v * v / r / g).value; }

double thermal_ratio(molar_heat gas, temperature t, faraday f, volt v) { return (gas * t / f / v).value; }

double time_ratio(ohm r, farad c, molar_heat cp, amount n, conductance g) { return (cp * n / g / r / c).value; }
