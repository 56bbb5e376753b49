#pragma once

#include "Typed/Conversion.h"

namespace ZConstruct::Detail
{
/** Where a path ends. */
struct FPathEnd
{
	const FProperty* Property;
	void* Value;
	int32 Count; // More than 1 for a static array that the path did not index.
	UObject* Owner; // The last object on the way, if any.
};

/** Follows a path to its value and visits it. Where there is a Getter or Setter, it works on a copy. */
class FPathWalker
{
public:
	using FVisit = TFunctionRef<FStatus(const FPathEnd&)>;

	/** The error names the whole path and the type that it starts from. */
	static FStatus Walk(const UStruct* Type, const void* Container, FStringView Path, bool bWrite, FVisit Visit);

private:
	FPathWalker(FStringView InPath, bool bInWrite, FVisit InVisit)
		: Path(InPath)
		, Rest(InPath)
		, Visit(InVisit)
		, bWrite(bInWrite)
	{
	}

	FStatus EnterMember(const UStruct* Type, void* Container);
	FStatus EnterThroughAccessors(const FProperty* Property, void* Container);
	FStatus Continue(const FProperty* Property, void* Value, int32 Count = 1);
	FStatus ContinueAfterDot(const FProperty* Property, void* Value);
	FStatus ContinueAtIndex(const FProperty* Element, void* First, int32 Count);
	FStatus ContinueAtKey(const FProperty* Property, void* Value);

	TResult<FStringView> TakeSubscript();

	/** The part of the path that has been followed, in quotes. */
	FString SoFar() const;

	FStringView Path;
	FStringView Rest;
	FVisit Visit;
	bool bWrite;
	UObject* Owner = nullptr;
	int32 NumSteps = 0;
	int32 NumObjectsEntered = 0;
	bool bInSetElement = false;
};

/** The property of this name, or an error that suggests another. */
TResult<const FProperty*> FindMember(const UStruct* Type, FStringView Name);
}
