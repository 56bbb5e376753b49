// Numbers, bytes and {0} patterns as FString.
#include "Containers/Placeholders.h"

#include <charconv>

FString FString::FromInt(int64 Number)
{
	FString Result;
	Result.AppendInt(Number);
	return Result;
}

void FString::AppendInt(int64 Number)
{
	TCHAR Digits[24];
	Append(Digits, static_cast<int32>(std::to_chars(Digits, std::end(Digits), Number).ptr - Digits));
}

FString FString::FormatAsNumber(int64 Number)
{
	FString Result = FromInt(Number);
	for (int32 Index = Result.Len() - 3; Index > (Number < 0 ? 1 : 0); Index -= 3)
	{
		Result.InsertAt(Index, ',');
	}
	return Result;
}

FString FString::SanitizeFloat(double Number, int32 MinFractionalDigits)
{
	FString Text = Printf("%f", Number);
	FString Whole;
	FString Fraction;
	if (!Text.Split(".", &Whole, &Fraction))
	{
		return Text;
	}
	Fraction.LeftInline(Fraction.FindLastCharByPredicate([](TCHAR Digit) { return Digit != '0'; }) + 1);
	if (Fraction.IsEmpty() && Whole == "-0")
	{
		Whole = "0";
	}
	Fraction += ChrN(MinFractionalDigits - Fraction.Len(), '0');
	return Fraction.IsEmpty() ? Whole : Whole + "." + Fraction;
}

FString ZConstruct::Detail::FormatString(FStringView Pattern, const void* Arguments, FFindFormatArgument Find)
{
	return ExpandPlaceholders(Pattern,
		[&](FStringView Name, FStringView&, FString& Result)
		{
			const FStringFormatArg* Argument = Find(Arguments, Name);
			if (Argument)
			{
				Result += Argument->StringValue;
			}
			return Argument != nullptr;
		});
}

FString FString::Format(FStringView Pattern, const TArray<FStringFormatArg>& Arguments)
{
	using namespace ZConstruct::Detail;
	return FormatString(Pattern, &Arguments, [](const void* Array, FStringView Name)
		{ return FindOrderedArgument(*static_cast<const TArray<FStringFormatArg>*>(Array), Name); });
}

FStringFormatArg::FStringFormatArg(int32 Value)
	: StringValue(FString::FromInt(Value))
{
}

FStringFormatArg::FStringFormatArg(uint32 Value)
	: StringValue(FString::FromInt(Value))
{
}

FStringFormatArg::FStringFormatArg(long Value)
	: StringValue(FString::FromInt(Value))
{
}

FStringFormatArg::FStringFormatArg(unsigned long Value)
	: StringValue(FString::Printf("%lu", Value))
{
}

FStringFormatArg::FStringFormatArg(int64 Value)
	: StringValue(FString::FromInt(Value))
{
}

FStringFormatArg::FStringFormatArg(uint64 Value)
	: StringValue(FString::Printf("%llu", Value))
{
}

FStringFormatArg::FStringFormatArg(double Value)
	: StringValue(FString::Printf("%f", Value))
{
}

FString BytesToHex(const uint8* Bytes, int32 Count)
{
	constexpr const TCHAR* Digits = "0123456789ABCDEF";
	FString Hex;
	Hex.Reserve(Count * 2);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		Hex.AppendChar(Digits[Bytes[Index] >> 4]).AppendChar(Digits[Bytes[Index] & 15]);
	}
	return Hex;
}

int32 HexToBytes(FStringView Hex, uint8* OutBytes)
{
	int32 Count = 0;
	for (int32 Width = 2 - Hex.Len() % 2; !Hex.IsEmpty(); Hex.RemovePrefix(Width), Width = 2)
	{
		uint8 Byte = 0;
		if (std::from_chars(Hex.begin(), Hex.begin() + Width, Byte, 16).ptr != Hex.begin() + Width)
		{
			break;
		}
		OutBytes[Count++] = Byte;
	}
	return Count;
}
