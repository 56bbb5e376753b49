#include "Containers/UnrealString.h"

static bool ReadBlobDigits(const FString& Text, int32 Width, int32 Base, uint8* OutBytes, uint32 Capacity)
{
	if (Text.Len() % Width != 0 || uint32(Text.Len() / Width) > Capacity)
	{
		return false;
	}
	TArray<uint8> Bytes;
	for (int32 Start = 0; Start < Text.Len(); Start += Width)
	{
		int32 Value = 0;
		for (const TCHAR Digit : FStringView(Text).Mid(Start, Width))
		{
			Value = CheckTCharIsHex(Digit) && TCharToNibble(Digit) < Base ? Value * Base + TCharToNibble(Digit) : 256;
		}
		if (Value > 255)
		{
			return false;
		}
		Bytes.Add(static_cast<uint8>(Value));
	}
	FMemory::Memcpy(OutBytes, Bytes.GetData(), Bytes.Num());
	return true;
}

FString FString::FromBlob(const uint8* Bytes, uint32 Count)
{
	FString Text;
	for (uint32 Index = 0; Index < Count; ++Index)
	{
		Text.Appendf("%03d", Bytes[Index]);
	}
	return Text;
}

FString FString::FromHexBlob(const uint8* Bytes, uint32 Count)
{
	return BytesToHex(Bytes, static_cast<int32>(Count));
}

bool FString::ToBlob(const FString& Text, uint8* OutBytes, uint32 Capacity)
{
	return ReadBlobDigits(Text, 3, 10, OutBytes, Capacity);
}

bool FString::ToHexBlob(const FString& Text, uint8* OutBytes, uint32 Capacity)
{
	return ReadBlobDigits(Text, 2, 16, OutBytes, Capacity);
}

FString BytesToHexLower(const uint8* Bytes, int32 Count)
{
	return BytesToHex(Bytes, Count).ToLower();
}

FString BytesToString(const uint8* Bytes, int32 Count)
{
	FString Text;
	for (int32 Index = 0; Index < Count; ++Index)
	{
		ZConstruct::Detail::AppendCodePoint(Text, Bytes[Index] + 1);
	}
	return Text;
}

int32 StringToBytes(FStringView Text, uint8* OutBytes, int32 Capacity)
{
	int32 Count = 0;
	while (Count < Capacity && !Text.IsEmpty())
	{
		OutBytes[Count++] = static_cast<uint8>(ZConstruct::Detail::TakeCodePoint(Text) - 1);
	}
	return Count;
}
