#pragma once

#include "Engine/NetSerialization.h"

#include "FastArraySerializer.generated.h"

struct FFastArraySerializer;

/** The base of an element of a fast array. Hide the three functions to hear of changes on a client. */
USTRUCT()
struct FFastArraySerializerItem
{
	GENERATED_BODY()

	void PreReplicatedRemove(const FFastArraySerializer& /*Array*/) {}
	void PostReplicatedAdd(const FFastArraySerializer& /*Array*/) {}
	void PostReplicatedChange(const FFastArraySerializer& /*Array*/) {}

	int32 ReplicationID = INDEX_NONE;
	int32 ReplicationKey = INDEX_NONE;
};

namespace ZConstruct::Detail
{
class FFastArrayAccess;

enum class EFastArrayEvent : uint8
{
	Remove,
	Add,
	Change,
	Receive,
};

/** One fast array, without its C++ types. */
struct FFastArrayView
{
	FFastArraySerializer* Serializer = nullptr;
	void* Items = nullptr;
	FFastArraySerializerItem* (*GetHeader)(void* Item) = nullptr;

	/** Size is the array's final one, or for Receive its former one. */
	void (*Notify)(const FFastArrayView& View, EFastArrayEvent Event, TArrayView<int32> Indices, int32 Size) = nullptr;
};
}

/** Pass it from NetDeltaSerialize to FastArrayDeltaSerialize. No other kind of delta is supported. */
struct FNetDeltaSerializeInfo
{
private:
	friend struct FFastArraySerializer;
	friend class ZConstruct::Detail::FFastArrayAccess;

	ZConstruct::Detail::FFastArrayView View;
};

/**
 * The base of a struct whose array is sent element by element. Call MarkItemDirty after adding or changing one, and
 * MarkArrayDirty after removing. A client's order may differ from the server's. Give the struct WithNetDeltaSerializer
 * in its TStructOpsTypeTraits, and this:
 *   bool NetDeltaSerialize(FNetDeltaSerializeInfo& Info) { return FastArrayDeltaSerialize(Items, Info, *this); }
 */
USTRUCT()
struct FFastArraySerializer
{
	GENERATED_BODY()

	struct FPostReplicatedReceiveParameters
	{
		int32 OldArraySize = 0;
	};

	void MarkItemDirty(FFastArraySerializerItem& Item)
	{
		Item.ReplicationID = Item.ReplicationID == INDEX_NONE ? ++IDCounter : Item.ReplicationID;
		++Item.ReplicationKey;
		MarkArrayDirty();
	}
	void MarkArrayDirty() { ++ArrayReplicationKey; }

	/** Hide these to hear of changes on a client. Each runs after the elements' own. */
	void PreReplicatedRemove(const TArrayView<int32>& /*RemovedIndices*/, int32 /*FinalSize*/) {}
	void PostReplicatedAdd(const TArrayView<int32>& /*AddedIndices*/, int32 /*FinalSize*/) {}
	void PostReplicatedChange(const TArrayView<int32>& /*ChangedIndices*/, int32 /*FinalSize*/) {}
	void PostReplicatedReceive(const FPostReplicatedReceiveParameters& /*Parameters*/) {}

	/** Items must be a UPROPERTY of the struct. */
	template <class TItem, class TSerializer>
	static bool FastArrayDeltaSerialize(TArray<TItem>& Items, FNetDeltaSerializeInfo& Info, TSerializer& Serializer)
	{
		Info.View = {&Serializer, &Items, [](void* Item) -> FFastArraySerializerItem*
			{ return static_cast<TItem*>(Item); }, &Notify<TItem, TSerializer>};
		return true;
	}

	int32 IDCounter = 0;
	int32 ArrayReplicationKey = 0;

private:
	template <class TItem, class TSerializer>
	static void Notify(const ZConstruct::Detail::FFastArrayView& View, ZConstruct::Detail::EFastArrayEvent Event,
		TArrayView<int32> Indices, int32 Size)
	{
		using enum ZConstruct::Detail::EFastArrayEvent;
		auto& Serializer = static_cast<TSerializer&>(*View.Serializer);
		for (const int32 Index : Indices)
		{
			TItem& Item = (*static_cast<TArray<TItem>*>(View.Items))[Index];
			Event == Remove    ? Item.PreReplicatedRemove(Serializer)
				: Event == Add ? Item.PostReplicatedAdd(Serializer)
							   : Item.PostReplicatedChange(Serializer);
		}
		switch (Event)
		{
		case Remove: Serializer.PreReplicatedRemove(Indices, Size); break;
		case Add: Serializer.PostReplicatedAdd(Indices, Size); break;
		case Change: Serializer.PostReplicatedChange(Indices, Size); break;
		case Receive: Serializer.PostReplicatedReceive(FPostReplicatedReceiveParameters{Size}); break;
		}
	}
};
