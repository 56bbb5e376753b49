#include "Serialization/Archive.h"

#include "Containers/Printf.h"

#include "Internationalization/Text.h"
#include "Misc/Result.h"

FArchive::~FArchive() = default;

void FArchive::Serialize(void*, int64) {}

void FArchive::SerializeBits(void* Data, int64 LengthBits)
{
	Serialize(Data, (LengthBits + 7) / 8);
	if (IsLoading() && LengthBits % 8 != 0)
	{
		static_cast<uint8*>(Data)[LengthBits / 8] &= (1 << LengthBits % 8) - 1;
	}
}

void FArchive::SerializeInt(uint32& Value, uint32 Max)
{
	*this << Value;
	if (Value >= Max && Value != 0)
	{
		SetError(FString::Printf("%u is not below %u", Value, Max));
		Value = IsLoading() ? 0 : Value;
	}
}

void FArchive::SerializeIntPacked(uint32& Value)
{
	uint64 Wide = IsLoading() ? 0 : Value;
	SerializeIntPacked64(Wide);
	if (Wide > UINT32_MAX)
	{
		SetError("a packed number does not fit in 32 bits");
		Wide = 0;
	}
	Value = static_cast<uint32>(Wide);
}

void FArchive::SerializeIntPacked64(uint64& Value)
{
	if (!IsLoading())
	{
		uint8 Bytes[10];
		int32 Count = 0;
		for (uint64 Rest = Value; Count == 0 || Rest != 0; Rest >>= 7)
		{
			Bytes[Count++] = static_cast<uint8>((Rest & 0x7F) | (Rest > 0x7F ? 0x80 : 0));
		}
		Serialize(Bytes, Count);
		return;
	}

	Value = 0;
	uint8 Byte = 0x80;
	for (int32 Shift = 0; Byte & 0x80; Shift += 7)
	{
		Byte = 0;
		*this << Byte;
		if (Shift == 63 && Byte > 1)
		{
			SetError("a packed number does not fit in 64 bits");
			Value = 0;
			return;
		}
		Value |= static_cast<uint64>(Byte & 0x7F) << Shift;
	}
}

void FArchive::SerializeCount(int32& Count, int64 MinElementBytes)
{
	*this << Count;
	if (!IsLoading() || Count == 0)
	{
		return;
	}

	const int64 Total = TotalSize();
	int64 Room = Total == INDEX_NONE ? INT64_MAX : Total - Tell();
	if (ArMaxSerializeSize > 0 && ArMaxSerializeSize < Room)
	{
		Room = ArMaxSerializeSize;
	}
	if (Count < 0)
	{
		SetError(FString::Printf("the count %d is negative", Count));
	}
	else if (Count == INT32_MAX || Count * MinElementBytes > Room)
	{
		SetError(FString::Printf("%d elements cannot fit in the %lld bytes available", Count, Room));
	}
	if (IsError())
	{
		Count = 0;
	}
}

FArchive& FArchive::operator<<(FName& Value)
{
	FString Text = IsLoading() ? FString() : Value.ToString();
	*this << Text;
	if (IsLoading())
	{
		if (Text.Len() >= NAME_SIZE)
		{
			SetError(FString::Printf("a name has %d bytes, and the limit is %d", Text.Len(), NAME_SIZE - 1));
		}
		Value = IsError() ? FName() : FName(Text);
	}
	return *this;
}

FArchive& FArchive::operator<<(FText& Value)
{
	FString Text;
	if (!IsLoading())
	{
		FTextStringHelper::WriteToBuffer(Text, Value, true);
	}
	*this << Text;
	if (IsLoading() && !FTextStringHelper::ReadFromBuffer(*Text, Value, nullptr, nullptr, true))
	{
		SetError("a text is malformed");
		Value = FText();
	}
	return *this;
}

FArchive& FArchive::operator<<(UObject*&)
{
	return RefuseReference();
}

FArchive& FArchive::operator<<(FWeakObjectPtr&)
{
	return RefuseReference();
}

FArchive& FArchive::operator<<(FSoftObjectPtr&)
{
	return RefuseReference();
}

FArchive& FArchive::operator<<(FSoftObjectPath&)
{
	return RefuseReference();
}

FArchive& FArchive::RefuseReference()
{
	if (TotalSize() != INDEX_NONE)
	{
		SetError("this archive cannot hold object references; wrap it in an FObjectAndNameAsStringProxyArchive");
	}
	return *this;
}

bool FArchive::AtEnd()
{
	const int64 Position = Tell();
	return Position != INDEX_NONE && Position >= TotalSize();
}

FString FArchive::GetArchiveName() const
{
	return "FArchive";
}

void FArchive::SetError(FStringView Cause)
{
	if (IsError())
	{
		return;
	}
	FSharedState& State = GetShared();
	State.bError = true;
	State.ErrorMessage = GetArchiveName() + ": ";
	if (const int64 Position = Tell(); Position != INDEX_NONE)
	{
		State.ErrorMessage.Appendf("byte %lld: ", Position);
	}
	State.ErrorMessage += Cause;
}

void FArchive::ClearError()
{
	GetShared().bError = false;
	GetShared().ErrorMessage.Empty();
}

FStatus FArchive::GetStatus() const
{
	return IsError() ? FStatus::Error(GetErrorMessage()) : FStatus::Ok();
}

void FArchive::UsingCustomVersion(const FGuid& Key)
{
	if (IsLoading() || GetCustomVersions().GetVersion(Key))
	{
		return;
	}
	const TOptional<FCustomVersion> Latest = FCurrentCustomVersions::Get(Key);
	checkf(Latest.IsSet(), "The custom version %s has no FCustomVersionRegistration", *Key.ToString());
	GetShared().Versions.SetVersion(Key, Latest->Version, Latest->FriendlyName);
}

int32 FArchive::CustomVer(const FGuid& Key) const
{
	if (const FCustomVersion* Stored = GetCustomVersions().GetVersion(Key))
	{
		return Stored->Version;
	}
	checkf(!IsSaving(), "Call UsingCustomVersion before CustomVer, or the version %s is not saved", *Key.ToString());
	const TOptional<FCustomVersion> Latest = FCurrentCustomVersions::Get(Key);
	return Latest && !GetShared().bVersionsGiven ? Latest->Version : -1;
}

void FArchive::SetCustomVersions(const FCustomVersionContainer& Versions)
{
	GetShared().Versions = Versions;
	GetShared().bVersionsGiven = true;
}

void FArchive::SetCustomVersion(const FGuid& Key, int32 Version, FName FriendlyName)
{
	GetShared().Versions.SetVersion(Key, Version, FriendlyName);
}

void FArchive::ResetCustomVersions()
{
	GetShared().Versions.Empty();
	GetShared().bVersionsGiven = false;
}

void FArchive::WrapArchive(FArchive& Inner)
{
	*this = Inner;
	Wrapped = &Inner.GetShared();
}

void FArchive::Logf(const TCHAR* Format, ...)
{
	FString Line;
	ZC_APPEND_VARARGS(Line, Format);
	Line += LINE_TERMINATOR;
	Serialize(Line.GetCharArray().GetData(), Line.Len());
}
