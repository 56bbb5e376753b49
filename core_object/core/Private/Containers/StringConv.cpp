#include "Containers/UnrealString.h"

#include <bit>

namespace ZConstruct::Detail
{
namespace
{
constexpr UTF32CHAR FirstHighSurrogate = 0xD800;
constexpr UTF32CHAR FirstLowSurrogate = 0xDC00;
constexpr UTF32CHAR FirstSupplementary = 0x10000;

bool IsSurrogate(UTF32CHAR Unit, UTF32CHAR First)
{
	return Unit >= First && Unit < First + 0x400;
}

bool IsCharacter(UTF32CHAR CodePoint)
{
	return CodePoint <= 0x10FFFF && !IsSurrogate(CodePoint, FirstHighSurrogate)
		&& !IsSurrogate(CodePoint, FirstLowSurrogate);
}

int32 GetEncodedLength(UTF32CHAR CodePoint)
{
	return 1 + (CodePoint >= 0x80) + (CodePoint >= 0x800) + (CodePoint >= FirstSupplementary);
}

template <typename UnitType>
FString EncodeAsUtf8(const UnitType* Units, int32 Count)
{
	FString Text;
	for (int32 Index = 0; Index < Count; ++Index)
	{
		auto CodePoint = static_cast<UTF32CHAR>(Units[Index]);
		if (IsSurrogate(CodePoint, FirstHighSurrogate) && Index + 1 < Count
			&& IsSurrogate(Units[Index + 1], FirstLowSurrogate))
		{
			CodePoint = FirstSupplementary + ((CodePoint & 0x3FF) << 10) + (Units[++Index] & 0x3FF);
		}
		AppendCodePoint(Text, CodePoint);
	}
	return Text;
}

template <typename UnitType>
void DecodeUtf8(FStringView Text, TArray<UnitType>& OutUnits)
{
	while (!Text.IsEmpty())
	{
		UTF32CHAR CodePoint = TakeCodePoint(Text);
		if (sizeof(UnitType) == 2 && CodePoint >= FirstSupplementary)
		{
			OutUnits.Add(static_cast<UnitType>(FirstHighSurrogate + ((CodePoint - FirstSupplementary) >> 10)));
			CodePoint = FirstLowSurrogate + (CodePoint & 0x3FF);
		}
		OutUnits.Add(static_cast<UnitType>(CodePoint));
	}
}
}

UTF32CHAR TakeCodePoint(FStringView& Text)
{
	const FStringView Start = Text;
	const uint8 Lead = Start[0];
	const int32 Length = std::countl_one(Lead);
	Text.RemovePrefix(1);
	if (Length == 0)
	{
		return Lead;
	}
	if (Length == 1 || Length > Start.Len())
	{
		return ReplacementCharacter;
	}

	UTF32CHAR CodePoint = Lead & (0x7F >> Length);
	for (const TCHAR Byte : Text.Left(Length - 1))
	{
		if ((Byte & 0xC0) != 0x80)
		{
			return ReplacementCharacter;
		}
		CodePoint = CodePoint << 6 | (Byte & 0x3F);
	}
	if (!IsCharacter(CodePoint) || GetEncodedLength(CodePoint) != Length)
	{
		return ReplacementCharacter;
	}
	Text.RemovePrefix(Length - 1);
	return CodePoint;
}

void AppendCodePoint(FString& Text, UTF32CHAR CodePoint)
{
	CodePoint = IsCharacter(CodePoint) ? CodePoint : ReplacementCharacter;
	const int32 Length = GetEncodedLength(CodePoint);
	TCHAR Bytes[4];
	for (int32 Index = Length - 1; Index > 0; --Index, CodePoint >>= 6)
	{
		Bytes[Index] = static_cast<TCHAR>(0x80 | (CodePoint & 0x3F));
	}
	Bytes[0] = static_cast<TCHAR>(Length == 1 ? CodePoint : 0xFF00 >> Length | CodePoint);
	Text.Append(Bytes, Length);
}

template <typename ToType, typename FromType>
TStringConversion<ToType, FromType>::TStringConversion(const FromType* Text)
	: TStringConversion(Text, Text ? static_cast<int32>(std::char_traits<FromType>::length(Text)) : 0)
{
}

template <typename ToType, typename FromType>
TStringConversion<ToType, FromType>::TStringConversion(const FromType* Text, int32 Count)
{
	if constexpr (std::is_same_v<ToType, FromType>)
	{
		Units.Append(Text, Count);
	}
	else if constexpr (std::is_same_v<ToType, TCHAR>)
	{
		const FString Encoded = EncodeAsUtf8(Text, Count);
		Units.Append(*Encoded, Encoded.Len());
	}
	else
	{
		DecodeUtf8(FStringView(Text, Count), Units);
	}
	Units.Add(0);
}

template class TStringConversion<TCHAR, TCHAR>;
template class TStringConversion<TCHAR, UTF16CHAR>;
template class TStringConversion<TCHAR, UTF32CHAR>;
template class TStringConversion<TCHAR, WIDECHAR>;
template class TStringConversion<UTF16CHAR, TCHAR>;
template class TStringConversion<UTF32CHAR, TCHAR>;
template class TStringConversion<WIDECHAR, TCHAR>;
}
