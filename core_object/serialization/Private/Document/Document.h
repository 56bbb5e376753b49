#pragma once

#include "Containers/ArrayView.h"
#include "Containers/Map.h"
#include "Document/Wire.h"
#include "Misc/Result.h"
#include "Serialization/LoadReport.h"

namespace ZConstruct::Detail::Saving
{
/** A value in a document. Its type is never Any. At is null for one that is absent. */
struct FValue
{
	explicit operator bool() const { return At != nullptr; }
	bool IsText() const { return Type == EWireType::String || Type == EWireType::Name; }
	bool IsNumber() const { return Type >= EWireType::Int && Type <= EWireType::Double; }
	bool IsArray() const { return Type == EWireType::Array; }
	bool IsRecord() const { return Type == EWireType::Record; }
	bool IsNull() const { return Type == EWireType::Null; }

	/** For a number. A long double holds every 64-bit integer exactly. */
	long double GetNumber() const;

	/** For an array. */
	int32 GetCount() const
	{
		const uint8* Count = At + 1;
		return static_cast<int32>(ReadShortVarint(Count));
	}

	EWireType Type = EWireType::Null;
	const uint8* At = nullptr;
};

FORCEINLINE FValue MakeValue(EWireType Type, const uint8* At)
{
	return UNLIKELY(Type == EWireType::Any) ? FValue{static_cast<EWireType>(*At), At + 1} : FValue{Type, At};
}

/**
 * A file in the binary form, or one translated from JSON. Open checks every byte of it, so nothing that reads it
 * afterwards checks bounds. Whatever reads a value returns where it ended.
 */
class FDocument
{
public:
	struct FField
	{
		FStringView Name;
		EWireType Type = EWireType::Null;
		uint32 Number = 0;

		/** The name as a value. It lies in the table, not in the body. */
		FValue Key;
	};

	UE_NONCOPYABLE(FDocument)
	FDocument() = default;

	/** Takes either form. Binary bytes are not copied, and must outlive the document. */
	FStatus Open(TConstArrayView<uint8> InBytes, FStringView InSourceName);
	FStatus Open(TArray<uint8>&& InBytes, FStringView InSourceName);
	FStatus OpenFile(FStringView Filename);

	const FString& GetSourceName() const { return SourceName; }
	TConstArrayView<uint8> GetBytes() const { return Bytes; }
	bool HasExactTypes() const { return bExactTypes; }
	bool IsInBody(const uint8* At) const { return At <= BodyEnd; }
	int32 NumFields() const { return Fields.Num(); }
	const FField& GetField(uint64 Number) const { return Fields.GetData()[Number]; }
	FStringView GetName(uint64 Index) const { return Names.GetData()[Index]; }
	FValue GetRoot() const { return {EWireType::Record, Bytes.GetData() + HeaderSize}; }

	/** For a string, a name or bytes. */
	FORCEINLINE const uint8* ReadText(FValue Value, FStringView& OutText) const
	{
		const uint64 Number = ReadShortVarint(Value.At);
		if (Value.Type == EWireType::Name)
		{
			OutText = GetName(Number);
			return Value.At;
		}
		OutText = FStringView(reinterpret_cast<const TCHAR*>(Value.At), static_cast<int32>(Number));
		return Value.At + Number;
	}

	/** Empty unless it is text. */
	FStringView GetText(FValue Value) const;
	const uint8* Skip(FValue Value) const;
	FValue FindMember(FValue Record, FStringView Name) const;

	/** Visit(Field, Value) reads or skips the value. */
	template <class TVisitor>
	FORCEINLINE const uint8* ForEachMember(FValue Record, TVisitor&& Visit) const
	{
		const uint8* At = Record.At;
		for (uint64 Number = ReadShortVarint(At); Number != 0; Number = ReadShortVarint(At))
		{
			const FField& Field = Fields.GetData()[Number];
			At = Visit(Field, MakeValue(Field.Type, At));
		}
		return At;
	}

	/** Visit(Index, Value) reads or skips the value. */
	template <class TVisitor>
	FORCEINLINE const uint8* ForEachElement(FValue Array, TVisitor&& Visit) const
	{
		const auto Type = static_cast<EWireType>(*Array.At);
		const uint8* At = Array.At + 1;
		const auto Count = static_cast<int32>(ReadShortVarint(At));
		for (int32 Index = 0; Index < Count; ++Index)
		{
			At = Visit(Index, MakeValue(Type, At));
		}
		return At;
	}

	/** Fills in the file, line, column and path of each issue, from the address of its value. Places must be sorted. */
	void Locate(TConstArrayView<const uint8*> Places, TArrayView<FLoadIssue> Issues) const;

	/** "<file>:<line>:<column>: <path>: <cause>". */
	FStatus MakeError(const uint8* Place, FStringView Cause) const;

private:
	friend class FBodyChecker;

	FStatus OpenJson(TConstArrayView<uint8> Text);
	FStatus OpenBinary(TConstArrayView<uint8> InBytes);
	FStatus CheckEnvelope() const;
	bool ReadTables();

	FString SourceName;
	TConstArrayView<uint8> Bytes;
	TArray<uint8> OwnedBytes;
	FString JsonText; // Kept to find lines and columns.
	const uint8* BodyEnd = nullptr;
	bool bExactTypes = false;
	TArray<FStringView> Names;
	TArray<FField> Fields;
	TMap<const uint8*, const uint8*> EndsOfLargeValues;
};

/** "<file>:<line>:<column>: <path>: ", less what is not known. */
FString DescribePlace(const FLoadIssue& Issue);

/** Adds a member's name to a path such as "Hero.Items[2]", leaving out the members that only hold objects. */
void AppendToPath(FString& Path, FStringView Member, int32 Depth);
}
