#pragma once

#include <stdexcept>

namespace clearway {

/// The input cannot be used. The message is for the user: it names the cause and the remedy.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds a stage that the user has cancelled.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

} // namespace clearway
