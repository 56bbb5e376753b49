#pragma once

#include "Misc/Optional.h"
#include "Serialization/Archive.h"

// Records, arrays and maps over a plain archive. The one format is binary: it stores values in the order in which they
// are entered, with counts and map keys but no field names, so a reader must follow the writer's order.

class FStructuredArchiveArray;
class FStructuredArchiveMap;
class FStructuredArchiveRecord;
class FStructuredArchiveStream;

namespace ZConstruct::Detail
{
class FStructuredPlace
{
public:
	explicit FStructuredPlace(FArchive& InArchive)
		: Archive(&InArchive)
	{
	}

	[[nodiscard]] FArchive& GetUnderlyingArchive() const { return *Archive; }
	[[nodiscard]] const FArchive& GetArchiveState() const { return *Archive; }

protected:
	FArchive* Archive;
};

template <class T>
concept CPlainlyArchived = requires(FArchive& Archive, T& Value) { Archive << Value; };

template <class T>
struct TNamedValue
{
	T& Value;
};

template <class T>
TNamedValue<T> MakeNamedValue(FStringView /*Name*/, T& Value)
{
	return {Value};
}
}

#define SA_FIELD_NAME(Name) (Name)
#define SA_VALUE(Name, Value) ::ZConstruct::Detail::MakeNamedValue(Name, Value)
#define SA_ATTRIBUTE SA_VALUE

/** The place of one value. It converts to its archive, so functions such as FProperty::SerializeItem take either. */
class FStructuredArchiveSlot : public ZConstruct::Detail::FStructuredPlace
{
public:
	using FStructuredPlace::FStructuredPlace;

	inline FStructuredArchiveRecord EnterRecord() const;
	inline FStructuredArchiveStream EnterStream() const;
	inline FStructuredArchiveArray EnterArray(int32& Num) const;
	inline FStructuredArchiveMap EnterMap(int32& Num) const;
	FStructuredArchiveSlot EnterAttribute(FStringView /*Name*/) const { return *this; }
	void Serialize(void* Data, uint64 Size) const { Archive->Serialize(Data, int64(Size)); }
	void Serialize(TArray<uint8>& Bytes) const { *Archive << Bytes; }
	operator FArchive&() const { return *Archive; }

	// A type's own operator<<(FStructuredArchive::FSlot, T&) is a better match than these, and so is preferred.
	template <ZConstruct::Detail::CPlainlyArchived T>
	void operator<<(T& Value) const
	{
		*Archive << Value;
	}
	template <class T>
		requires(!ZConstruct::Detail::CPlainlyArchived<T>)
	void operator<<(TArray<T>& Items) const;
	template <class T>
	void operator<<(ZConstruct::Detail::TNamedValue<T> Attribute) const
	{
		*this << Attribute.Value;
	}
};

/** Values with no count. */
class FStructuredArchiveStream : public ZConstruct::Detail::FStructuredPlace
{
public:
	using FStructuredPlace::FStructuredPlace;

	FStructuredArchiveSlot EnterElement() const { return FStructuredArchiveSlot(*Archive); }
	const FStructuredArchiveStream& operator<<(auto& Value) const
	{
		EnterElement() << Value;
		return *this;
	}
};

/** What a slot's EnterArray returns. Call EnterElement once for each of the count. */
class FStructuredArchiveArray : public FStructuredArchiveStream
{
public:
	using FStructuredArchiveStream::FStructuredArchiveStream;
};

/** What a slot's EnterMap returns. EnterElement reads or writes a key, and gives the slot of its value. */
class FStructuredArchiveMap : public ZConstruct::Detail::FStructuredPlace
{
public:
	using FStructuredPlace::FStructuredPlace;

	FStructuredArchiveSlot EnterElement(FString& Key) const { return FStructuredArchiveSlot(*Archive << Key); }
};

/** Named fields: `Record << SA_VALUE(TEXT("Health"), Health)`. */
class FStructuredArchiveRecord : public ZConstruct::Detail::FStructuredPlace
{
public:
	using FStructuredPlace::FStructuredPlace;

	FStructuredArchiveSlot EnterField(FStringView /*Name*/) const { return FStructuredArchiveSlot(*Archive); }
	FStructuredArchiveRecord EnterRecord(FStringView /*Name*/) const { return *this; }
	FStructuredArchiveStream EnterStream(FStringView Name) const { return EnterField(Name).EnterStream(); }
	FStructuredArchiveArray EnterArray(FStringView Name, int32& Num) const { return EnterField(Name).EnterArray(Num); }
	FStructuredArchiveMap EnterMap(FStringView Name, int32& Num) const { return EnterField(Name).EnterMap(Num); }

	/** A field that is stored only if bEnterWhenWriting. */
	TOptional<FStructuredArchiveSlot> TryEnterField(FStringView Name, bool bEnterWhenWriting) const
	{
		*Archive << bEnterWhenWriting;
		return bEnterWhenWriting ? TOptional<FStructuredArchiveSlot>(EnterField(Name)) : NullOpt;
	}

	template <class T>
	const FStructuredArchiveRecord& operator<<(ZConstruct::Detail::TNamedValue<T> Field) const
	{
		EnterField({}) << Field.Value;
		return *this;
	}
};

FStructuredArchiveRecord FStructuredArchiveSlot::EnterRecord() const
{
	return FStructuredArchiveRecord(*Archive);
}

FStructuredArchiveStream FStructuredArchiveSlot::EnterStream() const
{
	return FStructuredArchiveStream(*Archive);
}

FStructuredArchiveArray FStructuredArchiveSlot::EnterArray(int32& Num) const
{
	Archive->SerializeCount(Num);
	return FStructuredArchiveArray(*Archive);
}

FStructuredArchiveMap FStructuredArchiveSlot::EnterMap(int32& Num) const
{
	Archive->SerializeCount(Num);
	return FStructuredArchiveMap(*Archive);
}

template <class T>
	requires(!ZConstruct::Detail::CPlainlyArchived<T>)
void FStructuredArchiveSlot::operator<<(TArray<T>& Items) const
{
	int32 Num = Items.Num();
	const FStructuredArchiveArray Array = EnterArray(Num);
	Archive->IsLoading() ? Items.Reset() : void();
	for (int32 Index = 0; Index < Num && !Archive->IsError(); ++Index)
	{
		Array << (Archive->IsLoading() ? Items.AddDefaulted_GetRef() : Items[Index]);
	}
}

/** Wraps an FArchive for FStructuredArchive. It is the only formatter: values go in order, without their names. */
class FBinaryArchiveFormatter : public ZConstruct::Detail::FStructuredPlace
{
public:
	using FStructuredPlace::FStructuredPlace;
};

/** Make one from an FBinaryArchiveFormatter, and Open it for the slot of the root value. */
class FStructuredArchive : public ZConstruct::Detail::FStructuredPlace
{
public:
	using FSlot = FStructuredArchiveSlot;
	using FRecord = FStructuredArchiveRecord;
	using FArray = FStructuredArchiveArray;
	using FStream = FStructuredArchiveStream;
	using FMap = FStructuredArchiveMap;

	explicit FStructuredArchive(const FBinaryArchiveFormatter& Formatter)
		: FStructuredPlace(Formatter)
	{
	}

	FSlot Open() const { return FSlot(*Archive); }
	void Close() const { Archive->Flush(); }
};

/** Lets code that takes a slot write to an FArchive: `FStructuredArchiveFromArchive(Archive).GetSlot()`. */
class FStructuredArchiveFromArchive : public ZConstruct::Detail::FStructuredPlace
{
public:
	using FStructuredPlace::FStructuredPlace;

	FStructuredArchiveSlot GetSlot() const { return FStructuredArchiveSlot(*Archive); }
};

/** Lets code that takes an FArchive fill a slot: pass it GetArchive(). */
class FArchiveFromStructuredArchive : ZConstruct::Detail::FStructuredPlace
{
public:
	explicit FArchiveFromStructuredArchive(FStructuredArchiveSlot Slot)
		: FStructuredPlace(Slot)
	{
	}

	FArchive& GetArchive() const { return *Archive; }
	void Close() const { Archive->Flush(); }
};
