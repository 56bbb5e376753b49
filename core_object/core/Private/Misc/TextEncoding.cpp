#include "Misc/TextEncoding.h"

#include "String/TextPlaces.h"

namespace
{
constexpr FStringView Utf8Mark = "\xEF\xBB\xBF";
constexpr FStringView NullCharacterCause = "a null character; this is not UTF-8 or UTF-16 text";

FTextEncoding DetectEncoding(FStringView Bytes)
{
	if (Bytes.StartsWith(Utf8Mark))
	{
		return {.bByteOrderMark = true};
	}
	if (Bytes.StartsWith("\xFF\xFE") || Bytes.StartsWith("\xFE\xFF"))
	{
		return {.bUtf16 = true, .bBigEndian = Bytes.StartsWith('\xFE'), .bByteOrderMark = true};
	}

	// UTF-8 text has no zeros. UTF-16 has one for each ASCII character, always on the same side.
	const FStringView Sample = Bytes.Left(4096);
	int32 Zeros[2] = {};
	for (int32 Index = 0; Index < Sample.Len(); ++Index)
	{
		Zeros[Index % 2] += Sample.GetData()[Index] == 0;
	}
	const bool bBigEndian = Zeros[0] > Zeros[1];
	const int32 Most = Zeros[bBigEndian ? 0 : 1];
	const bool bUtf16 = Most * 16 >= Sample.Len() && Most > (Sample.Len() > 4 ? 1 : 0);
	return {.bUtf16 = bUtf16, .bBigEndian = bUtf16 && bBigEndian};
}

FStatus MakeDecodeError(FStringView SourceName, FStringView TextBefore, FStringView Cause)
{
	ZConstruct::Detail::FLineCounter Counter{TextBefore.begin()};
	Counter.AdvanceTo(TextBefore.end());
	return FStatus::Error(FString(SourceName) + FString::Printf(":%d:%d: ", Counter.Line, Counter.Column) + Cause);
}

TResult<FString> DecodeUtf8File(FStringView Text, FStringView SourceName)
{
	const TCHAR* Cursor = Text.begin();
	const TCHAR* const End = Text.end();
	while (Cursor != End)
	{
		// Eight bytes at a time while each is from 1 to 127.
		uint64 Word = 0;
		if (End - Cursor >= 8)
		{
			std::memcpy(&Word, Cursor, 8);
		}
		if (((Word | (Word - 0x0101010101010101)) & 0x8080808080808080) == 0)
		{
			Cursor += 8;
			continue;
		}

		FStringView Rest(Cursor, static_cast<int32>(End - Cursor));
		const UTF32CHAR CodePoint = ZConstruct::Detail::TakeCodePoint(Rest);
		if (CodePoint == 0 || (CodePoint > 0x7F && Rest.begin() == Cursor + 1))
		{
			const FString Invalid = FString::Printf(
				"the byte 0x%02X is not valid UTF-8; save the file as UTF-8", FChar::ToUnsigned(*Cursor));
			return MakeDecodeError(SourceName, Text.Left(static_cast<int32>(Cursor - Text.begin())),
				CodePoint == 0 ? NullCharacterCause : FStringView(Invalid));
		}
		Cursor = Rest.begin();
	}
	return FString(Text);
}

TResult<FString> DecodeUtf16File(FStringView Bytes, bool bBigEndian, FStringView SourceName)
{
	const auto PeekUnit = [&]() -> UTF32CHAR
	{ return Bytes.Len() < 2 ? 0 : FChar::ToUnsigned(Bytes[!bBigEndian]) << 8 | FChar::ToUnsigned(Bytes[bBigEndian]); };

	FString Text;
	Text.Reserve(Bytes.Len() / 2);
	while (Bytes.Len() >= 2)
	{
		UTF32CHAR CodePoint = PeekUnit();
		Bytes.RemovePrefix(2);
		if ((CodePoint & 0xFC00) == 0xD800 && (PeekUnit() & 0xFC00) == 0xDC00)
		{
			CodePoint = 0x10000 + ((CodePoint & 0x3FF) << 10) + (PeekUnit() & 0x3FF);
			Bytes.RemovePrefix(2);
		}
		else if (CodePoint == 0 || (CodePoint & 0xF800) == 0xD800)
		{
			return MakeDecodeError(SourceName, Text, CodePoint ? "half of a UTF-16 pair" : NullCharacterCause);
		}
		ZConstruct::Detail::AppendCodePoint(Text, CodePoint);
	}
	if (!Bytes.IsEmpty())
	{
		return MakeDecodeError(SourceName, Text, "the file ends in the middle of a UTF-16 character");
	}
	return Text;
}
}

TResult<FString> FTextEncoding::Decode(
	TArrayView<const uint8> Bytes, FStringView SourceName, FTextEncoding* OutEncoding)
{
	const FStringView Raw(reinterpret_cast<const TCHAR*>(Bytes.GetData()), Bytes.Num());
	const FTextEncoding Encoding = DetectEncoding(Raw);
	if (OutEncoding)
	{
		*OutEncoding = Encoding;
	}
	if (Raw.Len() > (Encoding.bUtf16 ? 1 << 30 : INT32_MAX - 1))
	{
		return FStatus::Error("the text is too large for a string").WithContext(SourceName);
	}
	return Encoding.bUtf16
		? DecodeUtf16File(Raw.RightChop(Encoding.bByteOrderMark ? 2 : 0), Encoding.bBigEndian, SourceName)
		: DecodeUtf8File(Raw.RightChop(Encoding.bByteOrderMark ? Utf8Mark.Len() : 0), SourceName);
}

TArray<uint8> FTextEncoding::Encode(FStringView Text) const
{
	const FString Marked = FString(Utf8Mark.Left(bByteOrderMark ? Utf8Mark.Len() : 0)) + Text;
	if (!bUtf16)
	{
		return {reinterpret_cast<const uint8*>(*Marked), Marked.Len()};
	}

	const FTCHARToUTF16 Units(*Marked, Marked.Len());
	TArray<uint8> Bytes;
	Bytes.Reserve(Units.Length() * 2);
	for (const UTF16CHAR Unit : MakeArrayView(Units.Get(), Units.Length()))
	{
		Bytes.Add(static_cast<uint8>(bBigEndian ? Unit >> 8 : Unit));
		Bytes.Add(static_cast<uint8>(bBigEndian ? Unit : Unit >> 8));
	}
	return Bytes;
}
