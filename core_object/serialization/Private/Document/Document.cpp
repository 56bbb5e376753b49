#include "Document/Document.h"

#include "Document/Json.h"
#include "Misc/Crc.h"
#include "Misc/FileHelper.h"
#include "Serialization/SavedFile.h"

namespace ZConstruct::Detail::Saving
{
/** Walks over values that may be damaged. Each function returns where its value ended, or null. */
class FBodyChecker
{
public:
	/** With LargeValues, it records the ends of those that are worth not walking again. */
	FBodyChecker(const FDocument& Document, TMap<const uint8*, const uint8*>* InLargeValues)
		: End(Document.BodyEnd)
		, Fields(Document.Fields.GetData())
		, NumFields(Document.Fields.Num())
		, NumNames(Document.Names.Num())
		, LargeValues(InLargeValues)
	{
	}

	// At never passes End, and the tables and the trailer leave room there to read any one number.
	FORCEINLINE const uint8* Check(EWireType Type, const uint8* At, int32 Depth)
	{
		const uint8* const Start = At;
		switch (Type)
		{
		case EWireType::Null: return At;
		case EWireType::Bool:
		case EWireType::Byte: At += 1; break;
		case EWireType::Int:
		case EWireType::UInt: ReadVarint(At); break;
		case EWireType::Float: At += sizeof(float); break;
		case EWireType::Double: At += sizeof(double); break;
		case EWireType::String:
		case EWireType::Bytes:
		{
			const uint64 Length = ReadShortVarint(At);
			return Fits(At, Length) ? At + Length : Fail(Start, "a string is longer than the file");
		}
		case EWireType::Name:
			if (ReadShortVarint(At) >= NumNames)
			{
				return Fail(Start, "a name is not in the table");
			}
			break;
		default: return CheckCompound(Type, At, Depth);
		}
		return LIKELY(At <= End) ? At : Fail(Start, "a value runs past the end");
	}

	const uint8* FaultPlace = nullptr;
	const TCHAR* Fault = "";

private:
	static constexpr int32 LargeSize = 2048;

	bool Fits(const uint8* At, uint64 Count) const { return At <= End && Count <= static_cast<uint64>(End - At); }

	[[gnu::cold]] const uint8* Fail(const uint8* At, const TCHAR* Cause)
	{
		FaultPlace = At;
		Fault = Cause;
		return nullptr;
	}

	FORCENOINLINE const uint8* CheckCompound(EWireType Type, const uint8* At, int32 Depth)
	{
		if (Type == EWireType::Any)
		{
			const bool bValid = At < End && *At < static_cast<uint8>(EWireType::Any);
			return bValid ? Check(static_cast<EWireType>(*At), At + 1, Depth) : Fail(At, "a value has no valid type");
		}
		if (Depth >= MaxDepth)
		{
			static_assert(MaxDepth == 256);
			return Fail(At, "values are nested more than 256 deep");
		}
		const uint8* const After = Type == EWireType::Array ? CheckArray(At, Depth + 1) : CheckRecord(At, Depth + 1);
		if (After && After - At >= LargeSize && LargeValues)
		{
			LargeValues->Add(At, After);
		}
		return After;
	}

	/** Passes over varints several at a time, by counting their last bytes. It may leave some. */
	FORCEINLINE void SkipWholeWords(const uint8*& At, uint64& Count) const
	{
		while (End - At >= 8)
		{
			const uint64 Stops = ~LoadBytes<uint64>(At) & ContinuationBits;
			const uint64 NumStops = (Stops >> 7) * 0x0101010101010101 >> 56;
			if (NumStops == 0 || NumStops > Count)
			{
				return;
			}
			At += 8 - __builtin_clzll(Stops) / 8;
			Count -= NumStops;
		}
	}

	const uint8* CheckArray(const uint8* Start, int32 Depth)
	{
		const auto Type = static_cast<EWireType>(*Start);
		if (Start >= End || Type == EWireType::Null || Type > EWireType::Any)
		{
			return Fail(Start, "an array has no valid element type");
		}
		const uint8* At = Start + 1;
		uint64 Count = ReadShortVarint(At);
		if (!Fits(At, Count))
		{
			return Fail(Start, "an array has more elements than the file has bytes");
		}
		if (Type == EWireType::Byte)
		{
			return At + Count;
		}
		if (Type == EWireType::Int || Type == EWireType::UInt)
		{
			SkipWholeWords(At, Count);
		}
		for (; Count > 0 && At; --Count)
		{
			At = Check(Type, At, Depth);
		}
		return At;
	}

	const uint8* CheckRecord(const uint8* At, int32 Depth)
	{
		while (At)
		{
			const uint8* const Start = At;
			const uint64 Number = ReadShortVarint(At);
			if (UNLIKELY(At > End || Number >= NumFields))
			{
				return Fail(Start, At > End ? "a record runs past the end" : "a field is not in the table");
			}
			if (Number == 0)
			{
				break;
			}
			At = Check(Fields[Number].Type, At, Depth);
		}
		return At;
	}

	const uint8* const End;
	const FDocument::FField* const Fields;
	const uint64 NumFields;
	const uint64 NumNames;
	TMap<const uint8*, const uint8*>* const LargeValues;
};

long double FValue::GetNumber() const
{
	const uint8* From = At;
	switch (Type)
	{
	case EWireType::Int: return FromZigZag(ReadVarint(From));
	case EWireType::UInt: return ReadVarint(From);
	case EWireType::Float: return LoadBytes<float>(From);
	case EWireType::Double: return LoadBytes<double>(From);
	default: return *From;
	}
}

FStatus FDocument::Open(TConstArrayView<uint8> InBytes, FStringView InSourceName)
{
	constexpr uint32 UnrealTag = 0x9E2A83C1;
	SourceName = InSourceName;
	if (InBytes.Num() >= 4 && LoadBytes<uint32>(InBytes.GetData()) == UnrealTag)
	{
		return FStatus::Errorf(
			"%s: this is an Unreal Engine package (.uasset or .umap), which ZConstruct cannot read", *SourceName);
	}
	return FSavedFile::GetFormat(InBytes) == ESaveFormat::Binary ? OpenBinary(InBytes) : OpenJson(InBytes);
}

FStatus FDocument::Open(TArray<uint8>&& InBytes, FStringView InSourceName)
{
	OwnedBytes = MoveTemp(InBytes);
	return Open(TConstArrayView<uint8>(OwnedBytes), InSourceName);
}

FStatus FDocument::OpenFile(FStringView Filename)
{
	TResult<TArray<uint8>> Contents = FFileHelper::ReadBytes(Filename, MaxDocumentSize);
	return Contents ? Open(MoveTemp(*Contents), Filename) : Contents.GetStatus();
}

FStatus FDocument::OpenJson(TConstArrayView<uint8> Text)
{
	TResult<FString> Decoded = FTextEncoding::Decode(Text, SourceName);
	if (!Decoded)
	{
		return Decoded.GetStatus();
	}
	JsonText = MoveTemp(*Decoded);
	OwnedBytes.Empty();
	TResult<TArray<uint8>> Translated = JsonToDocument(JsonText, SourceName);
	if (!Translated)
	{
		return Translated.GetStatus();
	}
	OwnedBytes = MoveTemp(*Translated);
	return OpenBinary(OwnedBytes);
}

FStatus FDocument::CheckEnvelope() const
{
	const uint8* const Start = Bytes.GetData();
	const int32 Size = Bytes.Num();
	if (Size < HeaderSize + TrailerSize)
	{
		return FStatus::Errorf("the data is cut short, after %d bytes", Size);
	}
	if (FMemory::Memcmp(Start, Magic, sizeof(Magic)) != 0)
	{
		return FStatus::Error("the first bytes are damaged, as if line ends had been converted");
	}
	if (const int32 Version = LoadBytes<uint16>(Start + VersionOffset); Version == 0 || Version > FSavedFile::Version)
	{
		return FStatus::Errorf(
			"the data has format version %d, and this program reads up to %d", Version, FSavedFile::Version);
	}
	if (const int64 Stated = LoadBytes<uint32>(Start + SizeOffset); Stated != Size)
	{
		return FStatus::Errorf("the data %s: it has %d bytes, and should have %lld",
			Stated > Size ? "is cut short" : "is too long", Size, Stated);
	}
	if (FCrc::MemCrc32(Start, Size - 4) != LoadBytes<uint32>(Start + Size - 4))
	{
		return FStatus::Error("the data is damaged: its checksum does not match");
	}
	return FStatus::Ok();
}

FStatus FDocument::OpenBinary(TConstArrayView<uint8> InBytes)
{
	Bytes = InBytes;
	if (const FStatus Envelope = CheckEnvelope(); !Envelope)
	{
		return Envelope.WithContext(SourceName);
	}
	bExactTypes = (LoadBytes<uint16>(Bytes.GetData() + FlagsOffset) & ExactTypesFlag) != 0;
	if (!ReadTables())
	{
		return FStatus::Errorf("%s: the tables of names and fields are damaged", *SourceName);
	}
	FBodyChecker Checker(*this, &EndsOfLargeValues);
	const uint8* const End = Checker.Check(EWireType::Record, GetRoot().At, 0);
	if (End != BodyEnd)
	{
		return FStatus::Errorf("%s: byte %td: %s", *SourceName, (End ? End : Checker.FaultPlace) - Bytes.GetData(),
			End ? "there are bytes after the last value" : Checker.Fault);
	}
	return FStatus::Ok();
}

bool FDocument::ReadTables()
{
	const uint8* const End = Bytes.GetData() + Bytes.Num() - TrailerSize;
	const int64 Offset = LoadBytes<uint32>(End);
	if (Offset <= HeaderSize || Offset + 2 > End - Bytes.GetData())
	{
		return false;
	}
	const uint8* At = BodyEnd = Bytes.GetData() + Offset;

	// A number that starts before End and is shorter than eight bytes is read without leaving the trailer.
	const auto ReadUpTo = [&](int64 Limit, int32& OutNumber)
	{
		if (At >= End || (~LoadBytes<uint64>(At) & ContinuationBits) == 0)
		{
			return false;
		}
		const uint64 Number = ReadVarint(At);
		OutNumber = static_cast<int32>(Number);
		return At <= End && static_cast<int64>(Number) <= Limit;
	};

	int32 Count = 0;
	if (!ReadUpTo(End - At, Count))
	{
		return false;
	}
	for (int32 Length = 0; Names.Num() < Count; At += Length)
	{
		if (!ReadUpTo(End - At, Length) || Length > End - At)
		{
			return false;
		}
		Names.Emplace(reinterpret_cast<const TCHAR*>(At), Length);
	}
	if (!ReadUpTo(End - At, Count))
	{
		return false;
	}
	for (Fields.AddDefaulted(); Fields.Num() <= Count; ++At)
	{
		const FValue Key{EWireType::Name, At};
		int32 Name = 0;
		if (!ReadUpTo(Names.Num() - 1, Name) || At == End || *At > static_cast<uint8>(EWireType::Any))
		{
			return false;
		}
		Fields.Add({Names[Name], static_cast<EWireType>(*At), static_cast<uint32>(Fields.Num()), Key});
	}
	return At == End;
}

FStringView FDocument::GetText(FValue Value) const
{
	FStringView Text;
	if (Value.IsText())
	{
		ReadText(Value, Text);
	}
	return Text;
}

const uint8* FDocument::Skip(FValue Value) const
{
	if (!IsInBody(Value.At))
	{
		return Value.At; // A key, after which nothing is read.
	}
	if (Value.IsArray() || Value.IsRecord())
	{
		if (const uint8* const* Known = EndsOfLargeValues.Find(Value.At))
		{
			return *Known;
		}
	}
	return FBodyChecker(*this, nullptr).Check(Value.Type, Value.At, 0);
}

FValue FDocument::FindMember(FValue Record, FStringView Name) const
{
	FValue Found;
	ForEachMember(Record,
		[&](const FField& Field, FValue Value)
		{
			Found = Field.Name == Name ? Value : Found;
			return Skip(Value);
		});
	return Found;
}
}
