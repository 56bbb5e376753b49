#pragma once

#include "Containers/UnrealString.h"

/** The alphabet for FBase64. Decode with the one that encoded. */
enum class EBase64Mode : uint8
{
	Standard,
	UrlSafe // With - and _ for + and /.
};

/**
 * RFC 4648. A string is encoded as its UTF-8. Decoding takes text with or without padding, and passes over line ends.
 */
struct CORE_API FBase64
{
	[[nodiscard]] static FString Encode(const uint8* Bytes, uint32 Count, EBase64Mode Mode = EBase64Mode::Standard);
	[[nodiscard]] static FString Encode(const TArray<uint8>& Bytes, EBase64Mode Mode = EBase64Mode::Standard);
	[[nodiscard]] static FString Encode(const FString& Text, EBase64Mode Mode = EBase64Mode::Standard);

	/** A failure leaves the output as it was. The last form needs room for GetDecodedDataSize bytes. */
	static bool Decode(const FString& Encoded, TArray<uint8>& OutBytes, EBase64Mode Mode = EBase64Mode::Standard);
	static bool Decode(const FString& Encoded, FString& OutText, EBase64Mode Mode = EBase64Mode::Standard);
	static bool Decode(const TCHAR* Encoded, uint32 Length, uint8* OutBytes, EBase64Mode Mode = EBase64Mode::Standard);

	static constexpr uint32 GetEncodedDataSize(uint32 NumBytes) { return (NumBytes + 2) / 3 * 4; }
	static constexpr uint32 GetMaxDecodedDataSize(uint32 Length) { return (Length + 3) / 4 * 3; }
	[[nodiscard]] static uint32 GetDecodedDataSize(FStringView Encoded);
	[[nodiscard]] static uint32 GetDecodedDataSize(const TCHAR* Encoded, uint32 Length)
	{
		return GetDecodedDataSize(FStringView(Encoded, static_cast<int32>(Length)));
	}
};
