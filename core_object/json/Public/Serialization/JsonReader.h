#pragma once

#include "Serialization/JsonTypes.h"

/**
 * Hands out the parts of a JSON text in order. Get one from TJsonReaderFactory, then give it to FJsonSerializer or:
 *   for (EJsonNotation Notation; Reader->ReadNext(Notation) && Notation != EJsonNotation::Error;) { ... }
 * A byte order mark, comments and a comma after the last value are passed over.
 */
class JSON_API FJsonReaderBase
{
public:
	UE_NONCOPYABLE(FJsonReaderBase)
	explicit FJsonReaderBase(FStringView Text);

	/** Reads all that is left in Stream. */
	explicit FJsonReaderBase(FArchive& Stream);
	virtual ~FJsonReaderBase();

	/** False at the end. A fault in the text is handed out once, as EJsonNotation::Error, and is the end. */
	bool ReadNext(EJsonNotation& OutNotation);

	/** These pass over the rest of the object or array that was last entered. False if the text has a fault first. */
	bool SkipObject() { return SkipToEnd(); }
	bool SkipArray() { return SkipToEnd(); }

	/** The name of what was just read, if it is a field of an object. */
	const FString& GetIdentifier() const { return Current().Identifier; }

	const FString& GetValueAsString() const { return Current().Text; }
	const FString& GetValueAsNumberString() const { return Current().Text; }
	double GetValueAsNumber() const { return Current().Number.ToDouble(); }
	const ZConstruct::Detail::FJsonNumber& GetValueAsExactNumber() const { return Current().Number; }
	bool GetValueAsBoolean() const { return GetValueAsNumber() != 0; }

	/** "line 3, column 7: cause", or empty while nothing has failed. */
	const FString& GetErrorMessage() const { return ErrorMessage; }

	/** Where what was just read ends. Both count from 1, and columns count characters. */
	uint32 GetLineNumber() const { return Current().Line; }
	uint32 GetCharacterNumber() const { return Current().Column; }

	/** Ends the reading with an error at the present place. */
	void SetErrorMessage(FStringView Cause);

private:
	struct FToken
	{
		EJsonNotation Notation = EJsonNotation::Null;
		uint32 Line = 1;
		uint32 Column = 0;
		FString Identifier;
		FString Text;
		ZConstruct::Detail::FJsonNumber Number;
	};
	class FTokenizer;

	const FToken& Current() const { return Tokens[Position]; }
	void Tokenize(FStringView Bytes);
	bool SkipToEnd();

	TArray<FToken> Tokens; // The first is blank, and is current until something has been read.
	int32 Position = 0;
	FString ErrorMessage;
};

/** Reads UTF-8 text. Get one from TJsonReaderFactory, and call ReadNext or give it to FJsonSerializer::Deserialize. */
template <class CharType = TCHAR>
class TJsonReader : public FJsonReaderBase
{
	static_assert(sizeof(CharType) == 1, "JSON is read as UTF-8: convert the text with StringCast first");

public:
	using FJsonReaderBase::FJsonReaderBase;

	static TSharedRef<TJsonReader> Create(FStringView Text) { return MakeShared<TJsonReader>(Text); }
	static TSharedRef<TJsonReader> Create(FArchive* Stream) { return MakeShared<TJsonReader>(*Stream); }
};

template <class CharType = TCHAR>
using TJsonStringReader = TJsonReader<CharType>;
using FJsonStringReader = TJsonReader<TCHAR>;

/** Makes readers: `TJsonReaderFactory<>::Create(Text)`. The text need not outlive the call. */
template <class CharType = TCHAR>
class TJsonReaderFactory
{
public:
	static TSharedRef<TJsonReader<CharType>> Create(FStringView Text) { return TJsonReader<CharType>::Create(Text); }
	static TSharedRef<TJsonReader<CharType>> Create(FArchive* Stream) { return TJsonReader<CharType>::Create(Stream); }
	static TSharedRef<TJsonReader<CharType>> CreateFromView(FStringView Text) { return Create(Text); }
};
