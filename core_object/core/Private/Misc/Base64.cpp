#include "Misc/Base64.h"

#include <algorithm>

static std::string_view GetBase64Alphabet(EBase64Mode Mode)
{
	return Mode == EBase64Mode::UrlSafe ? "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
										: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
}

FString FBase64::Encode(const uint8* Bytes, uint32 Count, EBase64Mode Mode)
{
	const std::string_view Alphabet = GetBase64Alphabet(Mode);
	FString Text;
	Text.Reserve(static_cast<int32>(GetEncodedDataSize(Count)));
	for (uint32 Start = 0; Start < Count; Start += 3)
	{
		const uint32 Size = std::min(Count - Start, 3u);
		const uint32 Group =
			Bytes[Start] << 16 | (Size > 1 ? Bytes[Start + 1] << 8 : 0) | (Size > 2 ? Bytes[Start + 2] : 0);
		for (uint32 Digit = 0; Digit < 4; ++Digit)
		{
			Text += Digit <= Size ? Alphabet[Group >> (18 - 6 * Digit) & 63] : '=';
		}
	}
	return Text;
}

FString FBase64::Encode(const TArray<uint8>& Bytes, EBase64Mode Mode)
{
	return Encode(Bytes.GetData(), Bytes.Num(), Mode);
}

FString FBase64::Encode(const FString& Text, EBase64Mode Mode)
{
	return Encode(reinterpret_cast<const uint8*>(*Text), Text.Len(), Mode);
}

bool FBase64::Decode(const FString& Encoded, TArray<uint8>& OutBytes, EBase64Mode Mode)
{
	const std::string_view Alphabet = GetBase64Alphabet(Mode);
	TArray<uint8> Bytes;
	uint32 Bits = 0;
	int32 NumBits = 0;
	int32 NumPads = 0;
	for (const TCHAR Char : Encoded)
	{
		if (Char == '=' || FChar::IsLinebreak(Char))
		{
			NumPads += Char == '=';
			continue;
		}
		const SIZE_T Digit = Alphabet.find(Char);
		if (Digit == std::string_view::npos || NumPads > 0)
		{
			return false;
		}
		Bits = (Bits << 6 | Digit) & 0xFFF;
		NumBits += 6;
		if (NumBits >= 8)
		{
			NumBits -= 8;
			Bytes.Add(static_cast<uint8>(Bits >> NumBits));
		}
	}
	// Each pad stands for two bits that are left over, and six are a digit that belongs to no byte.
	if (NumBits == 6 || (NumPads > 0 && NumPads != NumBits / 2))
	{
		return false;
	}
	OutBytes = MoveTemp(Bytes);
	return true;
}

bool FBase64::Decode(const FString& Encoded, FString& OutText, EBase64Mode Mode)
{
	TArray<uint8> Bytes;
	const bool bDecoded = Decode(Encoded, Bytes, Mode);
	OutText = bDecoded ? FString(Bytes.Num(), reinterpret_cast<const TCHAR*>(Bytes.GetData())) : OutText;
	return bDecoded;
}

bool FBase64::Decode(const TCHAR* Encoded, uint32 Length, uint8* OutBytes, EBase64Mode Mode)
{
	TArray<uint8> Bytes;
	const bool bDecoded = Decode(FString(FStringView(Encoded, static_cast<int32>(Length))), Bytes, Mode);
	FMemory::Memcpy(OutBytes, Bytes.GetData(), Bytes.Num());
	return bDecoded;
}

uint32 FBase64::GetDecodedDataSize(FStringView Encoded)
{
	const auto IsDigit = [](TCHAR Char) { return Char != '=' && !FChar::IsLinebreak(Char); };
	return static_cast<uint32>(std::count_if(Encoded.begin(), Encoded.end(), IsDigit) * 3 / 4);
}
