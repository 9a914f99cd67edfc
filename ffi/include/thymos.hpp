// Thymos: an emotion engine for games. MIT licence.
//
// The C++17 wrapper of thymos.h. It needs neither exceptions nor RTTI. Include this file alone.
//
// Names     `world.create_agent` is thymos_world_create_agent. thymos.h gives the units, ranges
//           and errors of each function and field, and the rules for threads.
// Errors    A call that can be refused returns a Result, and a refused call changes nothing.
// Objects   Each frees itself, and moves but is not copied. One that is default-constructed or
//           moved from refuses every call. Making one checks the library's ABI version.
// Lists     `agents()` returns a vector. `agents(span)` allocates nothing: it fills what fits, and
//           returns the count of them all.

#ifndef THYMOS_HPP
#define THYMOS_HPP

// <windows.h> and X11 make macros of these. They are set aside for this file, and then given back.
// Where X11's are in force, write `Status_` and `None_`.
#pragma push_macro("None")
#pragma push_macro("Status")
#pragma push_macro("min")
#pragma push_macro("max")
#undef None
#undef Status
#undef min
#undef max

#include "thymos/fighter.hpp"
#include "thymos/host.hpp"
#include "thymos/link.hpp"
#include "thymos/plutchik.hpp"
#include "thymos/world.hpp"

#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("Status")
#pragma pop_macro("None")

#endif
