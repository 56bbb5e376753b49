#pragma once

#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
/**
 * Copies values as a duplicate has them. Most are simply assigned. One that holds a transient member, or a struct that
 * C++ cannot copy, is taken apart and copied member by member.
 */
class FValueDuplicator
{
public:
	explicit FValueDuplicator(EPropertyFlags InLeftOut)
		: LeftOut(InLeftOut)
	{
	}

	bool IsLeftOut(const FProperty& Property) const { return Property.HasAnyPropertyFlags(LeftOut); }
	void CopyMembers(const UStruct& Type, void* Dest, const void* Source);

	/** Runs PostSerialize on the structs that were copied by their members, so that they can rebuild the rest. */
	void FinishStructs(UObject& Copy, const FArchive& Archive);

private:
	void CopyAdjacent(const FProperty& Property, void* Dest, const void* Source, int32 Count);
	void CopyParts(const FProperty& Property, void* Dest, const void* Source);
	void CopyEntries(const FContainerProperty& Property, void* Dest, const void* Source);
	bool NeedsTakingApart(const FProperty& Property);
	bool HoldsLeftOutMember(const FProperty* Property, TSet<const UStruct*>& Seen) const;

	EPropertyFlags LeftOut;
	TMap<const FProperty*, bool> Verdicts;
};
}
