#pragma once

#include "scan/Parser.h"

namespace Zht
{
/** A declaration in a header, with the marker that stands before it. */
struct FNode
{
	CXCursor Cursor;

	/** Of its name, or of the macro that declares it. */
	unsigned Offset = 0;
	const FMarker* Marker = nullptr;

	/** The GENERATED_BODY of a class. */
	const FMarker* Body = nullptr;

	/** Its marker has been reported as an error, which the markers inside it would only repeat. */
	bool bRefused = false;
	std::vector<FNode> Children;
};

/** Pairs markers with declarations by position, and reports each marker that has no declaration of its kind. */
std::vector<FNode> MakeOutline(const FParsedHeader& Header, FDiagnostics& Diagnostics);

/** Whether the compiler saw the marker. */
bool IsActive(const FParsedHeader& Header, const FMarker& Marker);
}
