#pragma once

#include <functional>
#include <string>

/** Runs Body in a child process and returns all it printed if the child died, or an empty string if Body returned. */
std::string FatalErrorOf(const std::function<void()>& Body);
