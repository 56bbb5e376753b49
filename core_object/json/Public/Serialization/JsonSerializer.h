#pragma once

#include "Dom/JsonObject.h"
#include "Misc/Result.h"
#include "Serialization/JsonReader.h"
#include "Serialization/JsonWriter.h"

namespace ZConstruct::Detail
{
/** A parameter that takes a reader or writer, or a shared pointer to one. */
template <class TBase>
struct TJsonStreamRef
{
	TJsonStreamRef(TBase& InStream)
		: Stream(InStream)
	{
	}

	template <class TPointer>
		requires std::is_convertible_v<decltype(*DeclVal<const TPointer&>()), TBase&>
	TJsonStreamRef(const TPointer& Pointer)
		: Stream(*Pointer)
	{
	}

	TBase& Stream;
};
}

/** Turns text into JSON values and back. */
class JSON_API FJsonSerializer
{
	using FReaderRef = ZConstruct::Detail::TJsonStreamRef<FJsonReaderBase>;
	using FWriterRef = ZConstruct::Detail::TJsonStreamRef<FJsonWriterBase>;

public:
	/** Options for Deserialize. */
	enum class EFlags : uint8
	{
		None = 0,
		StoreNumbersAsStrings = 1,
	};

	/** On failure the output stays as it was, and the reader's GetErrorMessage says where and why. */
	static bool Deserialize(FReaderRef Reader, TSharedPtr<FJsonValue>& OutValue, EFlags Flags = EFlags::None);
	static bool Deserialize(FReaderRef Reader, TSharedPtr<FJsonObject>& OutObject, EFlags Flags = EFlags::None);
	static bool Deserialize(FReaderRef Reader, TArray<TSharedPtr<FJsonValue>>& OutArray, EFlags Flags = EFlags::None);

	/** These write nothing, and fail, for a null pointer or for values nested too deeply, as in a cycle. */
	static bool Serialize(const TSharedPtr<FJsonObject>& Object, FWriterRef Writer, bool bCloseWriter = true);
	static bool Serialize(const TArray<TSharedPtr<FJsonValue>>& Array, FWriterRef Writer, bool bCloseWriter = true);

	/** Identifier is empty for a value outside an object. */
	static bool Serialize(
		const TSharedPtr<FJsonValue>& Value, FStringView Identifier, FWriterRef Writer, bool bCloseWriter = true);

	/** The same in one call each. An error reads "line 3, column 7: cause". */
	static TResult<TSharedPtr<FJsonValue>> Parse(FStringView Text);
	static TResult<TSharedPtr<FJsonObject>> ParseObject(FStringView Text);

	/** Empty where Serialize would fail. */
	static FString ToString(const TSharedPtr<FJsonValue>& Value, bool bPretty = true);
	static FString ToString(const TSharedPtr<FJsonObject>& Object, bool bPretty = true);
};
