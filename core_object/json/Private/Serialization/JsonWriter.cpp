#include "Serialization/JsonWriter.h"

using namespace ZConstruct::Detail;

FJsonWriterBase::FJsonWriterBase(FString* InOutput, bool bInPretty, int32 InInitialIndent)
	: Output(InOutput)
	, InitialIndent(InInitialIndent)
	, bPretty(bInPretty)
{
	checkf(Output, "A JSON writer needs somewhere to write");
}

FJsonWriterBase::FJsonWriterBase(FArchive* InStream, bool bInPretty, int32 InInitialIndent)
	: Stream(InStream)
	, InitialIndent(InInitialIndent)
	, bPretty(bInPretty)
{
	checkf(InStream && InStream->IsSaving(), "A JSON writer needs an archive that saves");
}

FJsonWriterBase::~FJsonWriterBase() = default;

void FJsonWriterBase::WriteObjectStart(FStringView Identifier)
{
	WriteIdentifierPrefix(Identifier);
	WriteObjectStart();
}

void FJsonWriterBase::WriteArrayStart(FStringView Identifier)
{
	WriteIdentifierPrefix(Identifier);
	WriteArrayStart();
}

void FJsonWriterBase::WriteIdentifierPrefix(FStringView Identifier)
{
	checkf(!Scopes.IsEmpty() && Scopes.Last() == '{' && !bHasIdentifier,
		"The JSON name '%s' is outside an object, or follows a name that has no value", *FString(Identifier));
	Separate();
	AppendQuoted(Identifier);
	Text += bPretty ? ": " : ":";
	bHasIdentifier = true;
}

void FJsonWriterBase::WriteValue(FStringView String)
{
	BeginValue();
	AppendQuoted(String);
	EndValue();
}

void FJsonWriterBase::WriteNumber(FJsonNumber Number)
{
	if (Number.IsFinite())
	{
		WriteRawJSONValue(Number.ToString());
	}
	else
	{
		WriteValue(Number.ToString());
	}
}

void FJsonWriterBase::WriteRawJSONValue(FStringView Json)
{
	BeginValue();
	Text += Json;
	EndValue();
}

void FJsonWriterBase::WriteRawJSONValue(FStringView Identifier, FStringView Json)
{
	WriteIdentifierPrefix(Identifier);
	WriteRawJSONValue(Json);
}

void FJsonWriterBase::Open(TCHAR Bracket)
{
	BeginValue();
	Text += Bracket;
	Scopes.Add(Bracket);
	bScopeIsEmpty = true;
}

void FJsonWriterBase::Shut(TCHAR Opening, TCHAR Closing)
{
	checkf(!Scopes.IsEmpty() && Scopes.Last() == Opening && !bHasIdentifier,
		"A JSON '%c' has no '%c' to close, or follows a name that has no value", Closing, Opening);
	Scopes.Pop(EAllowShrinking::No);
	if (!bScopeIsEmpty)
	{
		BreakLine();
	}
	Text += Closing;
	EndValue();
}

void FJsonWriterBase::BeginValue()
{
	checkf(!bComplete, "A JSON text holds one value, and this writer has written it");
	if (!bHasIdentifier && !Scopes.IsEmpty())
	{
		checkf(Scopes.Last() == '[', "A value in a JSON object needs an identifier");
		Separate();
	}
	bHasIdentifier = false;
}

void FJsonWriterBase::EndValue()
{
	bScopeIsEmpty = false;
	bComplete = Scopes.IsEmpty();
	if (bComplete && Stream)
	{
		Stream->Serialize(Text.begin(), Text.Len());
	}
	else if (bComplete)
	{
		*Output = MoveTemp(Text);
	}
}

void FJsonWriterBase::Separate()
{
	if (!bScopeIsEmpty)
	{
		Text += ',';
	}
	BreakLine();
}

void FJsonWriterBase::BreakLine()
{
	if (bPretty)
	{
		Text += '\n';
		for (int32 Level = 0; Level < GetIndentLevel(); ++Level)
		{
			Text += '\t';
		}
	}
}

void FJsonWriterBase::AppendQuoted(FStringView String)
{
	static constexpr std::string_view Escaped = "\"\\\b\f\n\r\t";
	static constexpr std::string_view Letters = "\"\\bfnrt";
	Text += '"';
	while (!String.IsEmpty())
	{
		const UTF32CHAR Char = TakeCodePoint(String);
		if (Char >= ' ' && Char != '"' && Char != '\\')
		{
			AppendCodePoint(Text, Char);
		}
		else if (const SIZE_T Index = Escaped.find(static_cast<char>(Char)); Index != std::string_view::npos)
		{
			Text.AppendChar('\\').AppendChar(Letters[Index]);
		}
		else
		{
			Text.Appendf("\\u%04x", static_cast<uint32>(Char));
		}
	}
	Text += '"';
}
