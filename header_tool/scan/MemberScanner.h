#pragma once

#include "model/Model.h"
#include "scan/Outline.h"
#include "scan/TypeScanner.h"

namespace Zht
{
/** Reads the properties, functions and enumerators of one header. Each returns nothing after reporting an error. */
class FMemberScanner
{
public:
	FMemberScanner(const FParsedHeader& InHeader, FTypeScanner& InTypes, FDiagnostics& InDiagnostics);

	/** Fills in what every declaration has: name, place, specifiers and the doc comment. */
	void ReadDeclaration(const FNode& Node, FDeclaration& OutDeclaration);

	std::optional<FProperty> ScanProperty(const FNode& Node);
	std::optional<FFunction> ScanFunction(const FNode& Node);
	std::vector<FEnumerator> ScanEnumerators(const FNode& Enum, bool bUnsigned);

	/**
	 * Reads the parameters and result of Function. A delegate of another header has no text here to read UPARAM from:
	 * for that, pass no Node, and errors are reported at OutFunction's location.
	 */
	bool ScanSignature(CXCursor Function, const FNode* Node, FFunction& OutFunction);

	/** Reports each UPARAM and UMETA that nothing has used. */
	void ReportUnusedMarkers();

private:
	bool ReadType(CXType Type, std::string_view Subject, FProperty& OutProperty);
	void ReadParameterText(const FNode& Node, CXCursor Function, FFunction& OutFunction);
	void ApplyInlineMarkers(EMarker Kind, size_t First, size_t End, FDeclaration& Target);
	[[nodiscard]] bool IsEditorOnly(const FNode& Node) const;

	const FParsedHeader& Header;
	const FSourceFile& File;
	const FTokens& Code;
	FTypeScanner& Types;
	FDiagnostics& Diagnostics;
	std::set<const FMarker*> UsedMarkers;
};
}
