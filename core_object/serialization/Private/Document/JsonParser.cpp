// nlohmann_json's event parser gives no positions, and builds a string for every token. This one does neither.

#include "Document/Json.h"

#include "String/TextPlaces.h"

#include <charconv>
#include <limits>

namespace ZConstruct::Detail::Saving
{
namespace
{
/** Reads null-terminated JSON, with comments and trailing commas, and writes the binary form as it goes. */
class FJsonParser
{
public:
	/** In place of a name's index: what comes before a value that is not a member. */
	static constexpr int32 AsElement = -1;
	static constexpr int32 AsRoot = -2;

	FJsonParser(FStringView Json, FDocumentTables& InTables, FByteWriter& InOut)
		: Start(Json.begin())
		, End(Json.end())
		, At(Json.begin())
		, Tables(InTables)
		, Out(InOut)
	{
	}

	/** The error starts with "<line>:<column>: ". */
	FStatus Parse(int32 Role, int32 Depth)
	{
		SkipSpace();
		Place = At;
		const bool bParsed = Role == AsRoot && *At != '{' ? Expected("a JSON object") : ParseValue(Role, Depth);
		if (bParsed && SkipSpace() && At != End)
		{
			Expected("the end of the text");
		}
		if (!FaultPlace)
		{
			return FStatus::Ok();
		}
		FLineCounter Counter{Start};
		Counter.AdvanceTo(FaultPlace);
		return FStatus::Errorf("%d:%d: %s", Counter.Line, Counter.Column, *Fault);
	}

	/** Offsets in the output to watch for, and where in the text each one's member or element started. */
	TConstArrayView<int32> Watched;
	TArray<const TCHAR*> Sources;

private:
	static constexpr int32 PaddedCountSize = 5;

	[[gnu::cold]] bool Fail(const TCHAR* Where, FStringView Cause)
	{
		if (!FaultPlace)
		{
			FaultPlace = Where;
			Fault = Cause;
		}
		return false;
	}

	[[gnu::cold]] bool Expected(const TCHAR* What)
	{
		if (At == End)
		{
			return Fail(At, FString::Printf("expected %s, but the text ends", What));
		}
		FStringView Rest(At, static_cast<int32>(End - At));
		const UTF32CHAR Char = TakeCodePoint(Rest);
		FString Found(static_cast<int32>(Rest.begin() - At), At);
		for (const TCHAR* Next = At + 1; FChar::IsAlpha(*At) && FChar::IsAlnum(*Next) && Found.Len() < 40; ++Next)
		{
			Found += *Next;
		}
		const bool bIsOtherQuote = Char == '\'' || (Char >= 0x2018 && Char <= 0x201E);
		return Fail(At,
			Char < ' ' || Char == 0xA0
				? FString::Printf("expected %s, but found the character U+%04X", What, static_cast<uint32>(Char))
				: FString::Printf("expected %s, but found %s%s", What, *Found,
					  bIsOtherQuote ? " (JSON takes only straight double quotes)" : ""));
	}

	FORCEINLINE bool SkipSpace()
	{
		while (*At == ' ' || *At == '\t' || *At == '\n' || *At == '\r')
		{
			++At;
		}
		return LIKELY(*At != '/') || SkipComments();
	}

	bool SkipComments()
	{
		while (*At == '/' && (At[1] == '/' || At[1] == '*'))
		{
			const TCHAR* const Close = At[1] == '/' ? At + std::strcspn(At, "\r\n") : std::strstr(At + 2, "*/");
			if (!Close)
			{
				return Fail(At, "this comment is never closed");
			}
			At = At[1] == '/' ? Close : Close + 2;
			At += std::strspn(At, " \t\r\n");
		}
		return true;
	}

	FORCEINLINE void BeginValue(int32 Role, EWireType Type)
	{
		if (Role >= 0)
		{
			Out.PutShortVarint(Tables.AddField(Role, Type));
		}
		else if (Role == AsElement)
		{
			Out.Put(Type);
		}
		while (UNLIKELY(Sources.Num() < Watched.Num()) && Watched[Sources.Num()] <= Out.Num())
		{
			Sources.Add(Place);
		}
	}

	bool ParseValue(int32 Role, int32 Depth)
	{
		if (*At == '"')
		{
			FStringView Text;
			BeginValue(Role, EWireType::String);
			const bool bParsed = ParseString(Text);
			Out.PutString(Text);
			return bParsed;
		}
		if (*At == '{' || *At == '[')
		{
			if (Depth >= MaxDepth)
			{
				return Fail(At, FString::Printf("values are nested more than %d deep", MaxDepth));
			}
			BeginValue(Role, *At == '{' ? EWireType::Record : EWireType::Array);
			return *At == '{' ? ParseRecord(Depth + 1) : ParseArray(Depth + 1);
		}
		return FChar::IsDigit(At[*At == '-']) ? ParseNumber(Role) : ParseWord(Role);
	}

	/** Reads what follows an opening bracket, up to and with Close. */
	template <class TParseItem>
	FORCEINLINE bool ParseItems(TCHAR Close, TParseItem&& ParseItem)
	{
		for (++At; SkipSpace(); ++At)
		{
			Place = At;
			if (*At != Close && !(ParseItem() && SkipSpace()))
			{
				return false;
			}
			if (*At == Close)
			{
				++At;
				return true;
			}
			if (*At != ',')
			{
				return Expected(Close == '}' ? "',' or '}'" : "',' or ']'");
			}
		}
		return false;
	}

	bool ParseArray(int32 Depth)
	{
		// The count is not known yet, so it gets a varint of fixed length.
		const uint8 Header[1 + PaddedCountSize] = {static_cast<uint8>(EWireType::Any)};
		Out.Append(Header, sizeof(Header));
		const int32 CountOffset = Out.Num() - PaddedCountSize;
		uint32 Count = 0;
		const bool bParsed = ParseItems(']', [&] { return ++Count && ParseValue(AsElement, Depth); });
		for (int32 Index = 0; Index < PaddedCountSize && !Out.HasOverflowed(); ++Index, Count >>= 7)
		{
			Out.GetData()[CountOffset + Index] = (Count & 0x7F) | (Index + 1 < PaddedCountSize ? 0x80 : 0);
		}
		return bParsed;
	}

	bool ParseRecord(int32 Depth)
	{
		const int32 FirstUse = Uses.Num();
		const bool bParsed = ParseItems('}', [&] { return ParseMember(Depth); });
		while (Uses.Num() > FirstUse)
		{
			const FUse Use = Uses.Pop(EAllowShrinking::No);
			DepthOfName[Use.Name] = Use.EarlierDepth;
		}
		EndRecord(Out);
		return bParsed;
	}

	bool ParseMember(int32 Depth)
	{
		FStringView Key;
		if (!(*At == '"' ? ParseString(Key) : Expected("a name in double quotes")))
		{
			return false;
		}
		const int32 Name = Tables.AddName(Key);
		if (Name >= DepthOfName.Num())
		{
			DepthOfName.AddZeroed(Name + 1 - DepthOfName.Num());
		}
		if (DepthOfName[Name] == Depth)
		{
			return Fail(Place, FString::Printf("\"%s\" is given twice", *FString(Key.Left(200))));
		}
		Uses.Add({Name, DepthOfName[Name]});
		DepthOfName[Name] = Depth;

		if (!SkipSpace() || *At != ':')
		{
			return Expected("':'");
		}
		++At;
		return SkipSpace() && ParseValue(Name, Depth);
	}

	/** The text lasts until the next string is read. */
	FORCEINLINE bool ParseString(FStringView& OutText)
	{
		const TCHAR* const First = At + 1;
		const TCHAR* Next = First;
		while (*Next != '"' && *Next != '\\' && static_cast<uint8>(*Next) >= ' ')
		{
			++Next;
		}
		OutText = FStringView(First, static_cast<int32>(Next - First));
		if (UNLIKELY(*Next != '"'))
		{
			return ParseRestOfString(OutText);
		}
		At = Next + 1;
		return true;
	}

	bool ParseRestOfString(FStringView& InOutText)
	{
		const TCHAR* const Opening = At;
		Scratch = InOutText;
		for (At = InOutText.end(); *At != '"';)
		{
			if (At == End || *At == '\n' || *At == '\r')
			{
				return Fail(Opening, "this string is not closed on its line (write a line break as \\n)");
			}
			if (*At != '\\')
			{
				Scratch.Append(At++, 1);
			}
			else if (!ParseEscape())
			{
				return false;
			}
		}
		++At;
		InOutText = Scratch;
		return true;
	}

	bool TakeUnicodeEscape(uint32& OutUnit)
	{
		constexpr int32 Length = 6;
		const bool bValid = End - At >= Length && At[0] == '\\' && At[1] == 'u'
			&& std::from_chars(At + 2, At + Length, OutUnit, 16).ptr == At + Length;
		At += bValid ? Length : 0;
		return bValid;
	}

	bool ParseEscape()
	{
		constexpr std::string_view Letters = "\"\\/bfnrt";
		const TCHAR* const Backslash = At;
		if (const SIZE_T Index = Letters.find(At[1]); Index != std::string_view::npos)
		{
			Scratch += "\"\\/\b\f\n\r\t"[Index];
			At += 2;
			return true;
		}
		uint32 Unit = 0;
		if (!TakeUnicodeEscape(Unit))
		{
			return Fail(Backslash, "this is not an escape (write a backslash as \\\\)");
		}
		if (Unit < 0x80 || (Unit >= EscapedByteBase + 0x80 && Unit <= EscapedByteBase + 0xFF))
		{
			const auto Byte = static_cast<TCHAR>(Unit);
			Scratch.Append(&Byte, 1);
			return true;
		}
		if (Unit >= 0xD800 && Unit <= 0xDFFF)
		{
			uint32 Low = 0;
			if (Unit >= 0xDC00 || !TakeUnicodeEscape(Low) || Low < 0xDC00 || Low > 0xDFFF)
			{
				return Fail(Backslash, "this escape is half of a surrogate pair");
			}
			Unit = 0x10000 + ((Unit - 0xD800) << 10) + (Low - 0xDC00);
		}
		AppendCodePoint(Scratch, Unit);
		return true;
	}

	bool ParseNumber(int32 Role)
	{
		const bool bNegative = *At == '-';
		uint64 Magnitude = 0;
		const std::from_chars_result Integer = std::from_chars(At + bNegative, End, Magnitude);
		const bool bIsWhole = *Integer.ptr != '.' && *Integer.ptr != 'e' && *Integer.ptr != 'E';
		if (bIsWhole && Integer.ec == std::errc() && (!bNegative || Magnitude - 1 <= INT64_MAX))
		{
			const bool bSigned = bNegative || Magnitude <= INT64_MAX;
			BeginValue(Role, bSigned ? EWireType::Int : EWireType::UInt);
			Out.PutVarint(bSigned ? ToZigZag(static_cast<int64>(bNegative ? 0 - Magnitude : Magnitude)) : Magnitude);
			At = Integer.ptr;
			return true;
		}

		double Real = 0;
		const std::from_chars_result Parsed = std::from_chars(At, End, Real);
		if (Parsed.ec != std::errc())
		{
			return Fail(At, "this number is outside the range of a double");
		}
		BeginValue(Role, EWireType::Double);
		Out.Put(Real);
		At = Parsed.ptr;
		return true;
	}

	bool Take(std::string_view Word)
	{
		const bool bMatches = std::string_view(At, End - At).starts_with(Word);
		At += bMatches ? Word.size() : 0;
		return bMatches;
	}

	bool ParseWord(int32 Role)
	{
		using FLimits = std::numeric_limits<double>;
		const TCHAR First = *At;
		if (Take("true") || Take("false"))
		{
			BeginValue(Role, EWireType::Bool);
			Out.Put<uint8>(First == 't');
		}
		else if (Take("null"))
		{
			BeginValue(Role, EWireType::Null);
		}
		else if (Take("NaN") || Take("Infinity") || Take("-Infinity")) // Not JSON, but Python writes them.
		{
			BeginValue(Role, EWireType::Double);
			Out.Put(First == 'N' ? FLimits::quiet_NaN() : (First == '-' ? -1 : 1) * FLimits::infinity());
		}
		else
		{
			return Expected("a value");
		}
		return true;
	}

	struct FUse
	{
		int32 Name;
		int32 EarlierDepth;
	};

	const TCHAR* const Start;
	const TCHAR* const End;
	const TCHAR* At;
	const TCHAR* Place = nullptr; // The start of the current member or element.
	FDocumentTables& Tables;
	FByteWriter& Out;
	FString Scratch;

	// To find repeated keys: the depth of the innermost open record that has each name, and how to undo that.
	TArray<int32> DepthOfName;
	TArray<FUse> Uses;

	const TCHAR* FaultPlace = nullptr;
	FString Fault;
};
}

TResult<TArray<uint8>> JsonToDocument(const FString& Json, FStringView SourceName)
{
	FDocumentTables Tables;
	FByteWriter Out;
	FDocumentTables::BeginDocument(Out, 0);
	if (const FStatus Parsed = FJsonParser(Json, Tables, Out).Parse(FJsonParser::AsRoot, 0); !Parsed)
	{
		return FStatus::Error(FString(SourceName) + ":" + Parsed.GetError());
	}
	TResult<TArray<uint8>> Finished = Tables.FinishDocument(Out);
	return Finished ? MoveTemp(Finished) : Finished.GetStatus().WithContext(SourceName);
}

FStatus AppendJsonValue(const FString& Json, int32 Depth, FDocumentTables& Tables, FByteWriter& Out)
{
	return FJsonParser(Json, Tables, Out).Parse(FJsonParser::AsElement, Depth);
}

void FindLinesAndColumns(const FString& Json, TConstArrayView<int32> Offsets, TArrayView<FLoadIssue> OutIssues)
{
	FDocumentTables Tables;
	FByteWriter Out;
	FDocumentTables::BeginDocument(Out, 0);
	FJsonParser Parser(Json, Tables, Out);
	Parser.Watched = Offsets;
	Parser.Parse(FJsonParser::AsRoot, 0).Check();

	FLineCounter Counter{*Json};
	for (int32 Index = 0; Index < Parser.Sources.Num(); ++Index)
	{
		Counter.AdvanceTo(Parser.Sources[Index]);
		OutIssues[Index].Line = Counter.Line;
		OutIssues[Index].Column = Counter.Column;
	}
}
}
