#pragma once

#include "model/TypeIndex.h"

namespace Zht
{
/** What the rules for one header share. */
struct FValidationContext
{
	const FTypeEntry* Find(const std::string& CppName) { return Index.Find(CppName, Lookups); }

	/** Entry, its reflected parent and so on. Empty for null. */
	std::vector<const FTypeEntry*> GetLineage(const FTypeEntry* Entry);

	FHeader& Header;
	const FTypeIndex& Index;
	FDiagnostics& Diagnostics;
	FLookups Lookups = {};
};

/** Sets the Entry of each type in Value. */
void ResolveTypes(FValidationContext& Context, FProperty& Value);
void ResolveSignature(FValidationContext& Context, FFunction& Function);

/** Sets the record's Super, Interfaces, Partner and Within. */
void ValidateInheritance(FValidationContext& Context, FRecord& Record);
void ValidateMembers(FValidationContext& Context, FRecord& Record);

/** Reports each declaration whose name the runtime, which ignores letter case, would take for an earlier one's. */
class FNameChecker
{
public:
	explicit FNameChecker(FDiagnostics& InDiagnostics)
		: Diagnostics(InDiagnostics)
	{
	}

	void Add(const std::string& Name, const FLocation& Location, std::string_view Fix);

private:
	FDiagnostics& Diagnostics;
	std::unordered_map<std::string, const FLocation*> Seen;
};
}
