#pragma once

#include "Policies/CondensedJsonPrintPolicy.h"
#include "Policies/PrettyJsonPrintPolicy.h"
#include "Serialization/JsonTypes.h"

/**
 * Writes one JSON text, part by part. Get one from TJsonWriterFactory. The output gets the text once the outermost
 * value is complete. In an object use the forms that take an identifier, and elsewhere those that do not: a call
 * that would not give JSON ends the program and says why.
 */
class JSON_API FJsonWriterBase
{
public:
	UE_NONCOPYABLE(FJsonWriterBase)
	FJsonWriterBase(FString* InOutput, bool bInPretty, int32 InInitialIndent = 0);
	FJsonWriterBase(FArchive* InStream, bool bInPretty, int32 InInitialIndent = 0);
	virtual ~FJsonWriterBase();

	void WriteObjectStart() { Open('{'); }
	void WriteObjectStart(FStringView Identifier);
	void WriteObjectEnd() { Shut('{', '}'); }
	void WriteArrayStart() { Open('['); }
	void WriteArrayStart(FStringView Identifier);
	void WriteArrayEnd() { Shut('[', ']'); }

	/** Names the value that is written next. */
	void WriteIdentifierPrefix(FStringView Identifier);

	/** Malformed UTF-8 becomes U+FFFD. */
	void WriteValue(FStringView String);
	void WriteValue(const TCHAR* String) { WriteValue(FStringView(String)); }
	void WriteValue(TYPE_OF_NULLPTR) { WriteNull(); }

	/** NaN and the infinities, which JSON lacks, become the strings "NaN", "Infinity" and "-Infinity". */
	void WriteNumber(ZConstruct::Detail::FJsonNumber Number);

	template <class T>
		requires std::is_arithmetic_v<T>
	void WriteValue(T Value)
	{
		if constexpr (std::is_same_v<T, bool>)
		{
			WriteRawJSONValue(Value ? "true" : "false");
		}
		else
		{
			WriteNumber(Value);
		}
	}

	template <class T, class Allocator>
	void WriteValue(const TArray<T, Allocator>& Array)
	{
		WriteArrayStart();
		for (const T& Element : Array)
		{
			WriteValue(Element);
		}
		WriteArrayEnd();
	}

	template <class T>
	void WriteValue(const TMap<FString, T>& Map)
	{
		WriteObjectStart();
		for (const auto& Pair : Map)
		{
			WriteValue(Pair.Key, Pair.Value);
		}
		WriteObjectEnd();
	}

	template <class T>
	void WriteValue(FStringView Identifier, const T& Value)
	{
		WriteIdentifierPrefix(Identifier);
		WriteValue(Value);
	}

	void WriteNull() { WriteRawJSONValue("null"); }
	void WriteNull(FStringView Identifier) { WriteValue(Identifier, nullptr); }

	/** Json goes into the text as it is, unchecked. */
	void WriteRawJSONValue(FStringView Json);
	void WriteRawJSONValue(FStringView Identifier, FStringView Json);

	int32 GetIndentLevel() const { return InitialIndent + Scopes.Num(); }

	/** Whether a whole text has reached the output. */
	bool Close() const { return bComplete && !(Stream && Stream->IsError()); }

private:
	void Open(TCHAR Bracket);
	void Shut(TCHAR Opening, TCHAR Closing);
	void BeginValue();
	void EndValue();
	void Separate();
	void BreakLine();
	void AppendQuoted(FStringView String);

	FString* Output = nullptr;
	FArchive* Stream = nullptr;
	FString Text;
	TArray<TCHAR> Scopes; // The opening bracket of each.
	int32 InitialIndent;
	bool bPretty;
	bool bScopeIsEmpty = true;
	bool bHasIdentifier = false;
	bool bComplete = false;
};

/** A writer of UTF-8 text in the layout of a print policy. */
template <class CharType = TCHAR, class PrintPolicy = TPrettyJsonPrintPolicy<CharType>>
class TJsonWriter : public FJsonWriterBase
{
	static_assert(sizeof(CharType) == 1, "JSON is written as UTF-8: convert the text with StringCast afterwards");

public:
	template <class TOutput>
	TJsonWriter(TOutput* InOutput, int32 InInitialIndent)
		: FJsonWriterBase(InOutput, PrintPolicy::bPretty, InInitialIndent)
	{
	}

	template <class TOutput>
	static TSharedRef<TJsonWriter> Create(TOutput* InOutput, int32 InInitialIndent = 0)
	{
		return MakeShared<TJsonWriter>(InOutput, InInitialIndent);
	}
};

template <class PrintPolicy = TPrettyJsonPrintPolicy<TCHAR>>
using TJsonStringWriter = TJsonWriter<TCHAR, PrintPolicy>;

/** Makes writers: `TJsonWriterFactory<>::Create(&Text)`. The output is an FString or an FArchive. */
template <class CharType = TCHAR, class PrintPolicy = TPrettyJsonPrintPolicy<CharType>>
class TJsonWriterFactory
{
public:
	template <class TOutput>
	static TSharedRef<TJsonWriter<CharType, PrintPolicy>> Create(TOutput* Output, int32 InitialIndent = 0)
	{
		return TJsonWriter<CharType, PrintPolicy>::Create(Output, InitialIndent);
	}
};
