#include "Serialization/JsonReader.h"

#include "Misc/TextEncoding.h"
#include "String/TextPlaces.h"

#include <nlohmann/json.hpp>

using ZConstruct::Detail::FJsonNumber;

namespace
{
/** Lets the parser read text while its handler sees how far it has come, which its events do not say. */
struct FWatchedCursor
{
	using iterator_category = std::input_iterator_tag;
	using value_type = char;
	using difference_type = std::ptrdiff_t;
	using pointer = const char*;
	using reference = const char&;

	reference operator*() const { return **Place; }
	FWatchedCursor& operator++()
	{
		++*Place;
		return *this;
	}
	bool operator==(const FWatchedCursor& Other) const { return *Place == *Other.Place; }

	const char** Place;
};

/** The length of the string or comment that Rest starts with, or else 1. */
int32 LengthOfJsonPiece(FStringView Rest)
{
	if (Rest.StartsWith('"'))
	{
		int32 Index = 1;
		while (Index < Rest.Len() && Rest[Index] != '"')
		{
			Index += Rest[Index] == '\\' ? 2 : 1;
		}
		return Index + 1;
	}
	if (Rest.StartsWith('/') && (Rest.StartsWith("//") || Rest.StartsWith("/*")))
	{
		const std::string_view View = Rest;
		const SIZE_T End = View[1] == '/' ? View.find_first_of("\r\n") : View.find("*/", 2);
		return End == std::string_view::npos ? Rest.Len() : static_cast<int32>(End) + (View[1] == '/' ? 0 : 2);
	}
	return 1;
}

/** People type a comma after the last value, and the parser has no option for that. A space keeps the columns. */
FString WithoutTrailingCommas(FStringView Text)
{
	FString Result(Text);
	TCHAR Last = '[';
	int32 Comma = INDEX_NONE;
	for (int32 Index = 0; Index < Text.Len(); Index += LengthOfJsonPiece(Text.RightChop(Index)))
	{
		const TCHAR Char = Text[Index];
		if (Char == '/' || FChar::IsWhitespace(Char))
		{
			continue;
		}
		if ((Char == ']' || Char == '}') && Comma != INDEX_NONE)
		{
			Result[Comma] = ' ';
		}
		Comma = Char == ',' && Last != '[' && Last != '{' ? Index : INDEX_NONE;
		Last = Char;
	}
	return Result;
}

/** The parser's message without its own code and place. */
FString CauseOfParseError(FStringView Message)
{
	constexpr int32 MaxLength = 200; // It quotes what it last read, which may be a whole string.
	if (Message.Contains("invalid literal"))
	{
		return "this is no JSON value. Names, text, NaN and Infinity need double quotes; true, false and null are "
			   "lower case";
	}
	const int32 Dash = Message.Find(" - ");
	const FStringView Cause = Message.RightChop(Dash != INDEX_NONE ? Dash + 3 : Message.Find("] ") + 2);
	return FString(Cause.Left(MaxLength)).Replace("'[', '{', or a literal", "a value");
}
}

/** Turns the events of nlohmann's parser into tokens. */
class FJsonReaderBase::FTokenizer final : public nlohmann::json_sax<nlohmann::json>
{
public:
	FTokenizer(FStringView InText, TArray<FToken>& OutTokens)
		: Text(InText)
		, Cursor(Text.begin())
		, Counted(Text.begin())
		, Tokens(OutTokens)
	{
	}

	void Run()
	{
		const char* End = Text.end();
		nlohmann::json::sax_parse(FWatchedCursor{&Cursor}, FWatchedCursor{&End}, this,
			nlohmann::json::input_format_t::json, /*strict*/ true, /*ignore_comments*/ true);
	}

	bool null() override { return Add(EJsonNotation::Null); }
	bool boolean(bool bValue) override { return Add(EJsonNotation::Boolean, {}, bValue ? 1 : 0); }
	bool number_integer(number_integer_t Value) override { return AddNumber(Value); }
	bool number_unsigned(number_unsigned_t Value) override { return AddNumber(Value); }
	bool number_float(number_float_t Value, const string_t& /*LocalDigits*/) override { return AddNumber(Value); }
	bool string(string_t& Value) override { return Add(EJsonNotation::String, Value); }
	bool binary(binary_t& /*Value*/) override { return false; }
	bool start_object(std::size_t /*Count*/) override { return Open(EJsonNotation::ObjectStart); }
	bool end_object() override { return Close(EJsonNotation::ObjectEnd); }
	bool start_array(std::size_t /*Count*/) override { return Open(EJsonNotation::ArrayStart); }
	bool end_array() override { return Close(EJsonNotation::ArrayEnd); }

	bool key(string_t& Name) override
	{
		Identifier = Name;
		return true;
	}

	bool parse_error(std::size_t /*At*/, const std::string& /*Last*/, const nlohmann::json::exception& Error) override
	{
		return Fail(Text.TrimStart().IsEmpty() ? FString("the text is empty") : CauseOfParseError(Error.what()));
	}

private:
	bool Open(EJsonNotation Notation)
	{
		return ++Depth <= MaxJsonDepth
			? Add(Notation)
			: Fail(FString::Printf("arrays and objects are nested more than %d deep", MaxJsonDepth));
	}

	bool Close(EJsonNotation Notation)
	{
		--Depth;
		return Add(Notation);
	}

	bool Fail(FStringView Cause) { return !Add(EJsonNotation::Error, Cause); }

	bool AddNumber(FJsonNumber Number)
	{
		// The parser has read one character more, unless the text ended. Every number ends in a digit.
		const char* End = FChar::IsDigit(Cursor[-1]) ? Cursor : Cursor - 1;
		const char* Start = End;
		while (Start != Text.begin() && (FChar::IsDigit(Start[-1]) || std::strchr("+-.eE", Start[-1])))
		{
			--Start;
		}
		return Add(EJsonNotation::Number, FStringView(Start, static_cast<int32>(End - Start)), Number, End);
	}

	bool Add(EJsonNotation Notation, FStringView Value = {}, FJsonNumber Number = {}, const char* End = nullptr)
	{
		for (End = End ? End : Cursor; Counted < End; ++Counted)
		{
			if (Counted != Text.begin() && (Counted[-1] == '\n' || (Counted[-1] == '\r' && *Counted != '\n')))
			{
				++Line;
				Column = 0;
			}
			Column += !ZConstruct::Detail::IsContinuationByte(*Counted);
		}
		Tokens.Add({Notation, Line, FMath::Max(Column, 1u), MoveTemp(Identifier), FString(Value), Number});
		Identifier.Reset();
		return true;
	}

	FStringView Text;
	const char* Cursor;
	const char* Counted; // Line and Column are those of the character before this.
	uint32 Line = 1;
	uint32 Column = 0;
	int32 Depth = 0;
	FString Identifier;
	TArray<FToken>& Tokens;
};

FJsonReaderBase::FJsonReaderBase(FStringView Text)
{
	Tokens.AddDefaulted();
	Tokenize(Text);
}

FJsonReaderBase::FJsonReaderBase(FArchive& Stream)
{
	Tokens.AddDefaulted();
	const int64 Size = Stream.TotalSize() - Stream.Tell();
	if (!Stream.IsLoading() || Size < 0 || Size >= INT32_MAX)
	{
		Tokens.Add({EJsonNotation::Error, 1, 1, {}, "the archive must be a reader of known size, under 2 GiB", {}});
		return;
	}
	TArray<TCHAR> Bytes;
	Bytes.SetNumZeroed(static_cast<int32>(Size));
	Stream.Serialize(Bytes.GetData(), Size);
	Tokenize(FStringView(Bytes.GetData(), Bytes.Num()));
}

void FJsonReaderBase::Tokenize(FStringView Bytes)
{
	const TResult<FString> Text =
		FTextEncoding::Decode({reinterpret_cast<const uint8*>(Bytes.GetData()), Bytes.Len()}, "");
	if (!Text)
	{
		// ":<line>:<column>: <cause>"
		FToken& Token = Tokens.Add_GetRef({EJsonNotation::Error, 1, 1, {}, Text.GetError(), {}});
		FString Place;
		FString Column;
		if (Token.Text.Split(": ", &Place, &Token.Text) && Place.RightChop(1).Split(":", &Place, &Column))
		{
			LexFromString(Token.Line, Place);
			LexFromString(Token.Column, Column);
		}
		return;
	}
	FTokenizer(WithoutTrailingCommas(*Text), Tokens).Run();
}

FJsonReaderBase::~FJsonReaderBase() = default;

bool FJsonReaderBase::ReadNext(EJsonNotation& OutNotation)
{
	if (!ErrorMessage.IsEmpty() || Position + 1 == Tokens.Num())
	{
		return false;
	}
	OutNotation = Tokens[++Position].Notation;
	if (OutNotation == EJsonNotation::Error)
	{
		SetErrorMessage(Current().Text);
	}
	return true;
}

bool FJsonReaderBase::SkipToEnd()
{
	int32 Depth = 1;
	for (EJsonNotation Notation{}; Depth > 0 && ReadNext(Notation);)
	{
		Depth += Notation == EJsonNotation::ObjectStart || Notation == EJsonNotation::ArrayStart;
		Depth -= Notation == EJsonNotation::ObjectEnd || Notation == EJsonNotation::ArrayEnd;
	}
	return Depth == 0;
}

void FJsonReaderBase::SetErrorMessage(FStringView Cause)
{
	ErrorMessage = FString::Printf("line %u, column %u: ", GetLineNumber(), GetCharacterNumber()) + Cause;
}
