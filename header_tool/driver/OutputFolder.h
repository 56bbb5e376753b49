#pragma once

#include "support/Text.h"

#include <map>
#include <set>

namespace Zht
{
/** A folder that zht owns. Changes wait in memory until the run has succeeded, so a failed one leaves it untouched. */
class FOutputFolder
{
public:
	explicit FOutputFolder(std::string InPath);

	[[nodiscard]] bool HasOnDisk(const std::string& Name) const { return Existing.contains(Name); }
	[[nodiscard]] bool WillHave(const std::string& Name) const { return Wanted.contains(Name); }

	void Write(const std::string& Name, std::string Text);
	void Keep(const std::string& Name) { Wanted.insert(Name); }

	/** Writes the files that have changed, and removes the generated ones that were neither written nor kept. */
	void Commit() const;

	const std::string Path;

private:
	std::set<std::string> Existing;
	std::set<std::string> Wanted;
	std::map<std::string, std::string> Pending;
};

/** A rule in the syntax of Make, which Ninja reads too. */
std::string MakeDependencyRule(const std::string& Target, const std::set<std::string>& Inputs);
}
