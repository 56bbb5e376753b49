#pragma once

#include "support/Text.h"

#include <deque>

namespace Zht
{
/** A span in a file. Lines and columns count from 1, columns in bytes. Line 0 stands for the whole file. */
struct FLocation
{
	std::string File;
	unsigned Line = 0;
	unsigned Column = 0;
	unsigned Length = 1;
};

/** One finding: the message says what is wrong and what follows from it, and Fix says what to do. */
struct FDiagnostic
{
	struct FNote
	{
		FLocation Location;
		std::string Message;
	};

	bool bError = true;
	std::string Name;
	FLocation Location;
	std::string Message;
	std::vector<FNote> Notes;

	FDiagnostic& Note(const FLocation& Where, std::string Text);
	FDiagnostic& Fix(std::string Text) { return Note({}, std::move(Text)); }
};

/** Collects a run's findings, to print them together in source order. docs/diagnostics.md lists the names. */
class FDiagnostics
{
public:
	FDiagnostic& Error(std::string_view Name, const FLocation& Location, std::string Message);
	FDiagnostic& Warning(std::string_view Name, const FLocation& Location, std::string Message);

	[[nodiscard]] bool HasErrors() const;

	/** Leaves out warnings named in Allowed, or in a `zht: allow(name)` comment on or above their line. */
	[[nodiscard]] std::string Format(const FStrings& Allowed) const;

private:
	std::deque<FDiagnostic> Findings;
};
}
