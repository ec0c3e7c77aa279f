#pragma once

#include <stdexcept>

namespace slosh {

/// Something that the user gave us is wrong. The message names the place, the cause and the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A step failed at every size tried. The simulation still holds its last good state.
class StepError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace slosh
