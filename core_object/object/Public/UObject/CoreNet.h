#pragma once

#include "Serialization/BitReader.h"
#include "Serialization/BitWriter.h"
#include "UObject/CoreNetTypes.h"
#include "UObject/Object.h"

/** How one property replicates. RepIndex is its place in UClass::ClassReps. */
class FLifetimeProperty
{
public:
	FLifetimeProperty(int32 InRepIndex = 0, ELifetimeCondition InCondition = COND_None,
		ELifetimeRepNotifyCondition InRepNotifyCondition = REPNOTIFY_OnChanged, bool bInIsPushBased = false)
		: RepIndex(static_cast<uint16>(InRepIndex))
		, Condition(InCondition)
		, RepNotifyCondition(InRepNotifyCondition)
		, bIsPushBased(bInIsPushBased)
	{
	}

	bool operator==(const FLifetimeProperty& Other) const { return RepIndex == Other.RepIndex; }

	uint16 RepIndex;
	ELifetimeCondition Condition;
	ELifetimeRepNotifyCondition RepNotifyCondition;
	bool bIsPushBased; // Metadata only: every property is compared.
};

/** An entry for each of Class->ClassReps, in order. One that GetLifetimeReplicatedProps leaves out has COND_None. */
COREUOBJECT_API TArray<FLifetimeProperty> GetLifetimeProperties(const UClass* Class);

/** What PreReplication is given, for DOREPLIFETIME_ACTIVE_OVERRIDE. */
class IRepChangedPropertyTracker
{
public:
	virtual ~IRepChangedPropertyTracker() = default;
	virtual void SetCustomIsActiveOverride(const UObject* Object, uint16 RepIndex, bool bIsActive) = 0;
};

/** Puts references into the bits of a NetSerialize function. The net driver has its own kind; this one uses paths. */
class COREUOBJECT_API UPackageMap
{
public:
	virtual ~UPackageMap() = default;

	/** False if the object that was read is not here, or is no Class. It is then null. */
	virtual bool SerializeObject(FArchive& Archive, UClass* Class, UObject*& Object);
	virtual bool SerializeName(FArchive& Archive, FName& Name) { return StaticSerializeName(Archive, Name); }
	static bool StaticSerializeName(FArchive& Archive, FName& Name);
};

namespace ZConstruct::Detail
{
/** Passes names and references to a package map. */
template <class TBits>
class COREUOBJECT_API TNetBitArchive : public TBits
{
public:
	using TBits::TBits;
	using TBits::operator<<;

	FArchive& operator<<(FName& Value) override;
	FArchive& operator<<(UObject*& Value) override;
	FArchive& operator<<(FWeakObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPath& Value) override;

	/** If null, references go by path. */
	UPackageMap* PackageMap = nullptr;
};

extern template class TNetBitArchive<FBitWriter>;
extern template class TNetBitArchive<FBitReader>;
}

/** What NetSerialize writes to. It grows as needed. */
class FNetBitWriter : public ZConstruct::Detail::TNetBitArchive<FBitWriter>
{
public:
	explicit FNetBitWriter(int64 InMaxBits = 0)
		: TNetBitArchive(InMaxBits, true)
	{
	}
	FNetBitWriter(UPackageMap* Map, int64 InMaxBits)
		: FNetBitWriter(InMaxBits)
	{
		PackageMap = Map;
	}
};

/** What NetSerialize reads from. */
class FNetBitReader : public ZConstruct::Detail::TNetBitArchive<FBitReader>
{
public:
	explicit FNetBitReader(UPackageMap* Map = nullptr, const uint8* Source = nullptr, int64 CountBits = 0)
		: TNetBitArchive(Source, CountBits)
	{
		PackageMap = Map;
	}
};
