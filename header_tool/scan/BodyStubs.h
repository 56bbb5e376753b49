#pragma once

#include "model/Model.h"
#include "scan/SourceFile.h"

namespace Zht
{
/**
 * Lets libclang read a header whose generated code does not exist yet, or is out of date. It gets a copy in which the
 * generated include is blank and each GENERATED_BODY is another macro of the same length, so no position moves.
 */
class FBodyStubs
{
public:
	/** The copy of File. */
	std::string Rewrite(const FSourceFile& File);

	/** Defines the macros of all the copies made so far. */
	[[nodiscard]] const std::string& GetDefinitions() const { return Definitions; }

private:
	std::string Definitions;
	int Count = 0;
};

FGeneratedBody DescribeBody(const FSourceFile& File, const FMarker& Body);
}
