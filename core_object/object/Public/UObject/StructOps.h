#pragma once

#include "Misc/CoreMiscDefines.h"
#include "Templates/TypeHash.h"
#include "UObject/ObjectFwd.h"

#include <new>
#include <type_traits>

/** The defaults for TStructOpsTypeTraits. */
template <class T>
struct TStructOpsTypeTraitsBase2
{
	enum
	{
		WithZeroConstructor = false, // Zeroed memory is a constructed value.
		WithNoInitConstructor = false, // Construct with T(ForceInit).
		WithNoDestructor = false,
		WithCopy = true, // Set to false if copying is declared but does not compile, as with TArray<TUniquePtr<X>>.
		WithIdenticalViaEquality = false, // Compare with ==, not property by property.
		WithIdentical = false, // bool Identical(const T* Other, uint32 PortFlags) const
		WithExportTextItem = false, // bool ExportTextItem(FString&, const T&, UObject*, int32, UObject*) const
		WithImportTextItem = false, // bool ImportTextItem(const TCHAR*&, int32, UObject*, FOutputDevice*)
		WithAddStructReferencedObjects = false, // void AddStructReferencedObjects(FReferenceCollector&)
		WithSerializer = false, // bool Serialize(FArchive&)
		WithPostSerialize = false, // void PostSerialize(const FArchive&)
		WithNetSerializer = false, // bool NetSerialize(FArchive&, UPackageMap*, bool& bOutSuccess)
		WithNetDeltaSerializer = false, // bool NetDeltaSerialize(FNetDeltaSerializeInfo&), for an FFastArraySerializer
		WithNetSharedSerialization = false, // Metadata only: every value is encoded once for all clients.
		WithPostScriptConstruct = false, // Metadata only: there is no script to construct one.
		WithPureVirtual = false, // Metadata only: an abstract struct is recognized without it.
		WithStructuredSerializer = false, // This and the next are refused.
		WithSerializeFromMismatchedTag = false,
	};
};

/**
 * Specialize this to tell the runtime which of a struct's own functions to use:
 *   template <> struct TStructOpsTypeTraits<FRange> : TStructOpsTypeTraitsBase2<FRange>
 *   { enum { WithIdenticalViaEquality = true }; };
 */
template <class T>
struct TStructOpsTypeTraits : TStructOpsTypeTraitsBase2<T>
{
};

/** A struct's C++ operations, from UScriptStruct::GetCppStructOps. One that the struct lacks is null. */
struct FCppStructOps
{
	int32 GetSize() const { return Size; }
	int32 GetAlignment() const { return Alignment; }
	bool IsPlainOldData() const { return bPlainOldData; }
	bool HasZeroConstructor() const { return bZeroConstructor; }
	bool HasDestructor() const { return Destruct != nullptr; }
	bool HasCopy() const { return bPlainOldData || CopyAssign; }
	bool HasIdentical() const { return Identical != nullptr; }
	bool HasGetTypeHash() const { return Hash != nullptr; }
	bool HasExportTextItem() const { return ExportTextItem != nullptr; }
	bool HasImportTextItem() const { return ImportTextItem != nullptr; }
	bool HasAddStructReferencedObjects() const { return AddStructReferencedObjects != nullptr; }
	bool HasSerializer() const { return Serialize != nullptr; }
	bool HasPostSerialize() const { return PostSerialize != nullptr; }
	bool HasNetSerializer() const { return NetSerialize != nullptr; }

	int32 Size = 0;
	int32 Alignment = 1;
	bool bPlainOldData = false; // Copied and relocated with memcpy; CopyAssign and Relocate are null.
	bool bZeroConstructor = false;
	bool bNetSharedSerialization = false;
	void (*Construct)(void* Dest) = nullptr;
	void (*Destruct)(void* Value) = nullptr;
	void (*CopyAssign)(void* Dest, const void* Source) = nullptr;
	void (*Relocate)(void* Dest, void* Source) = nullptr; // Moves into raw memory, and destroys Source.
	bool (*Identical)(const void* A, const void* B, uint32 PortFlags) = nullptr;
	uint32 (*Hash)(const void* Value) = nullptr;
	bool (*KeyEquals)(const void* A, const void* B) = nullptr; // The == that goes with Hash in a set or map.
	bool (*ExportTextItem)(FString& Out, const void* Value, const void* Default, UObject* Parent, int32 PortFlags,
		UObject* Root) = nullptr;
	bool (*ImportTextItem)(
		const TCHAR*& Buffer, void* Value, int32 PortFlags, UObject* Parent, FOutputDevice* Errors) = nullptr;
	void (*AddStructReferencedObjects)(void* Value, FReferenceCollector& Collector) = nullptr;
	bool (*Serialize)(FArchive& Archive, void* Value) = nullptr;
	void (*PostSerialize)(const FArchive& Archive, void* Value) = nullptr;
	bool (*NetSerialize)(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess, void* Value) = nullptr;
	bool (*NetDeltaSerialize)(FNetDeltaSerializeInfo& Info, void* Value) = nullptr;
};

namespace ZConstruct::Detail
{
template <class T, class TTraits>
constexpr void AddLifetimeOps(FCppStructOps& Ops)
{
	if constexpr (TTraits::WithNoInitConstructor)
	{
		Ops.Construct = [](void* Dest) { ::new (Dest) T(ForceInit); };
	}
	else if constexpr (!__is_abstract(T))
	{
		Ops.Construct = [](void* Dest) { ::new (Dest) T(); };
	}
	if constexpr (__is_trivially_copyable(T) && __is_trivially_assignable(T&, const T&) && TTraits::WithCopy)
	{
		Ops.bPlainOldData = true;
	}
	else
	{
		if constexpr (!TTraits::WithNoDestructor)
		{
			Ops.Destruct = [](void* Value) { static_cast<T*>(Value)->T::~T(); };
		}
		if constexpr (TTraits::WithCopy && __is_assignable(T&, const T&))
		{
			Ops.CopyAssign = [](void* Dest, const void* Source)
			{ *static_cast<T*>(Dest) = *static_cast<const T*>(Source); };
		}
		if constexpr (__is_constructible(T, T&&))
		{
			Ops.Relocate = [](void* Dest, void* Source)
			{
				::new (Dest) T(static_cast<T&&>(*static_cast<T*>(Source)));
				static_cast<T*>(Source)->T::~T();
			};
		}
	}
}

template <class T, class TTraits>
constexpr void AddValueOps(FCppStructOps& Ops)
{
	if constexpr (TTraits::WithIdentical)
	{
		Ops.Identical = [](const void* A, const void* B, uint32 PortFlags) -> bool
		{ return static_cast<const T*>(A)->Identical(static_cast<const T*>(B), PortFlags); };
	}
	else if constexpr (TTraits::WithIdenticalViaEquality)
	{
		Ops.Identical = [](const void* A, const void* B, uint32) -> bool
		{ return *static_cast<const T*>(A) == *static_cast<const T*>(B); };
	}
	if constexpr (requires(const T& Value) { GetTypeHash(Value); })
	{
		Ops.Hash = [](const void* Value) -> uint32 { return GetTypeHash(*static_cast<const T*>(Value)); };
		if constexpr (requires(const T& Value) { Value == Value; })
		{
			Ops.KeyEquals = [](const void* A, const void* B) -> bool
			{ return *static_cast<const T*>(A) == *static_cast<const T*>(B); };
		}
	}
	if constexpr (TTraits::WithExportTextItem)
	{
		Ops.ExportTextItem =
			[](FString& Out, const void* Value, const void* Default, UObject* Parent, int32 PortFlags, UObject* Root)
		{
			const T& Typed = *static_cast<const T*>(Value);
			return Typed.ExportTextItem(
				Out, Default ? *static_cast<const T*>(Default) : Typed, Parent, PortFlags, Root);
		};
	}
	if constexpr (TTraits::WithImportTextItem)
	{
		Ops.ImportTextItem =
			[](const TCHAR*& Buffer, void* Value, int32 PortFlags, UObject* Parent, FOutputDevice* Errors)
		{ return static_cast<T*>(Value)->ImportTextItem(Buffer, PortFlags, Parent, Errors); };
	}
}

template <class T, class TTraits>
constexpr void AddArchiveOps(FCppStructOps& Ops)
{
	if constexpr (TTraits::WithAddStructReferencedObjects)
	{
		Ops.AddStructReferencedObjects = [](void* Value, FReferenceCollector& Collector)
		{ static_cast<T*>(Value)->AddStructReferencedObjects(Collector); };
	}
	if constexpr (TTraits::WithSerializer)
	{
		Ops.Serialize = [](FArchive& Archive, void* Value) { return static_cast<T*>(Value)->Serialize(Archive); };
	}
	if constexpr (TTraits::WithPostSerialize)
	{
		Ops.PostSerialize = [](const FArchive& Archive, void* Value)
		{ static_cast<T*>(Value)->PostSerialize(Archive); };
	}
	if constexpr (TTraits::WithNetSerializer)
	{
		Ops.NetSerialize = [](FArchive& Archive, UPackageMap* Map, bool& bOutSuccess, void* Value)
		{ return static_cast<T*>(Value)->NetSerialize(Archive, Map, bOutSuccess); };
	}
	if constexpr (TTraits::WithNetDeltaSerializer)
	{
		Ops.NetDeltaSerialize = [](FNetDeltaSerializeInfo& Info, void* Value)
		{ return static_cast<T*>(Value)->NetDeltaSerialize(Info); };
	}
}

template <class T, class TTraits = TStructOpsTypeTraits<T>>
struct TStructOps
{
	static_assert(!TTraits::WithStructuredSerializer, "WithStructuredSerializer is not supported: use WithSerializer");
	static_assert(!TTraits::WithSerializeFromMismatchedTag,
		"WithSerializeFromMismatchedTag is not supported: keep the old property and convert it in PostLoad");

	static constexpr FCppStructOps Table = []
	{
		FCppStructOps Ops;
		Ops.Size = sizeof(T);
		Ops.Alignment = alignof(T);
		Ops.bZeroConstructor = TTraits::WithZeroConstructor;
		Ops.bNetSharedSerialization = TTraits::WithNetSharedSerialization;
		AddLifetimeOps<T, TTraits>(Ops);
		AddValueOps<T, TTraits>(Ops);
		AddArchiveOps<T, TTraits>(Ops);
		return Ops;
	}();
};
}
