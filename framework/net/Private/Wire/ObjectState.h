#pragma once

#include "Wire/FastArray.h"

namespace ZConstruct::Detail
{
/** A bit for each ELifetimeCondition that a client with these EChannelFlags meets. */
uint32 GetMetConditions(uint8 Flags, bool bInitial);

/**
 * What a server last saw of one object: each property as it is sent, with the version in which it last changed. That
 * is all that a client's record is made from, so an object is compared and encoded once however many there are.
 */
class FObjectState
{
public:
	/** With bFromDefaults, a client's new copy has its archetype's values, so those that equal them are not sent. */
	FObjectState(UObject* InObject, uint32 InId, TSharedPtr<const FClassLayout> InLayout, bool bFromDefaults);

	/** Stamps what has changed with Version, and says whether anything has. */
	bool Compare(UObject* Live, IReferenceCodec& References, FWireWriter& Scratch, uint32 Version);
	void SetActive(int32 Index, bool bActive) { Properties[Index].bActive = bActive; }

	/** Appends a record, if anything has changed after Base. Properties whose condition is in Forced go in any case. */
	void WriteRecord(FWireWriter& Out, FWireWriter& Scratch, uint32 Base, uint32 Conditions, uint32 Forced) const;

	TWeakObjectPtr<UObject> Object;
	uint32 Id;

	/** For a subobject: which clients have it. */
	ELifetimeCondition Condition = COND_None;

private:
	struct FPropertyState
	{
		TArray<uint8, TInlineAllocator<24>> Bytes;
		TUniquePtr<FFastArrayHistory> History;

		/** 0 while it has had no value but its default. */
		uint32 Version = 0;
		bool bActive = true;
		bool bWasActive = true;
		bool bWarned = false;
	};

	bool HasChanged(int32 Index, UObject* Live, IReferenceCodec& References, FWireWriter& Scratch, uint32 Version);
	void StartFrom(const UObject* Archetype, IReferenceCodec& References, FWireWriter& Scratch);

	TSharedPtr<const FClassLayout> Layout;
	TArray<FPropertyState> Properties;
	bool bNeedsDefaults;
};
}
