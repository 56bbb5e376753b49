#pragma once

#include "Net/Serialization/FastArraySerializer.h"
#include "Wire/ValueCodec.h"

// A fast array is sent as: whether it is whole, the ids that were removed, and each changed item's id and block.
namespace ZConstruct::Detail
{
/** The fast array that a property holds. */
class FFastArrayAccess
{
public:
	/** Ends the program, naming the fix, if the struct is no fast array. */
	FFastArrayAccess(const FProperty* Property, void* Value);

	FScriptArrayHelper GetItems() const { return {Array, View.Items}; }
	const FProperty* GetItemProperty() const { return Array->Inner; }
	FFastArraySerializerItem& GetHeader(int32 Index) const { return *View.GetHeader(GetItems().GetElementPtr(Index)); }
	FFastArraySerializer& GetSerializer() const { return *View.Serializer; }
	void Notify(EFastArrayEvent Event, TArrayView<int32> Indices, int32 Size) const
	{
		View.Notify(View, Event, Indices, Size);
	}

private:
	FFastArrayView View;
	const FArrayProperty* Array = nullptr;
};

/** What a server last saw of a fast array, and when each part of it changed. */
class FFastArrayHistory
{
public:
	/** Stamps what has changed with Version, and says whether anything has. */
	bool Compare(const FFastArrayAccess& Access, IReferenceCodec& References, uint32 Version);
	void WriteSince(FWireWriter& Out, uint32 Base) const;
	bool IsEmpty() const { return Items.IsEmpty(); }

private:
	struct FItem
	{
		int32 Id = 0;
		int32 Key = 0;
		uint32 Version = 0;
		TArray<uint8> Bytes;
	};

	static constexpr int32 MaxRemovals = 1024;

	TArray<FItem> Items;

	/** Ids with their versions, oldest first. A client from before Horizon may have missed some, and gets it whole. */
	TArray<TPair<int32, uint32>> Removals;
	uint32 Horizon = 1;
	int32 ArrayKey = 0;
};
}
