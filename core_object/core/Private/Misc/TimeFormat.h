#pragma once

#include "Containers/UnrealString.h"

namespace ZConstruct::Detail
{
/** Copies a format, replacing each %x with GetField('x'). Where that is empty, as for %%, the x itself is kept. */
template <typename GetFieldType>
FString ExpandTimeFormat(const TCHAR* Format, const GetFieldType& GetField)
{
	FString Result;
	for (; *Format; ++Format)
	{
		const FString Field = Format[0] == '%' && Format[1] ? GetField(*++Format) : FString();
		Result += Field.IsEmpty() ? FStringView(Format, 1) : FStringView(Field);
	}
	return Result;
}

inline FString PadWithZeros(int32 Number, int32 Width)
{
	return FString::Printf("%0*d", Width, Number < 0 ? -Number : Number);
}
}
