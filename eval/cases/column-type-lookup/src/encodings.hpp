#pragma once

#include "schema.hpp"

namespace tbl {

// A column of codes into a dictionary of Entries values.
template <index_t Entries>
struct dictionary {};

template <index_t Entries>
struct storage<dictionary<Entries>> { using type = unsigned; };

template <index_t Entries>
  requires(Entries <= 256)
struct storage<dictionary<Entries>> { using type = unsigned char; };

// A column of differences from the previous row.
template <typename T>
struct delta {};

template <typename T>
struct storage<delta<T>> : storage<T> {};

}  // namespace tbl
