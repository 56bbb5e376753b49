#pragma once

#include "JsonObjectConverter.h"
#include "PropertyQueries.h"
#include "UObject/StructBox.h"
#include "UObject/UnrealType.h"

// What the converter's writer, its reader and its schema must agree on.

namespace ZConstruct::Detail
{
inline constexpr const TCHAR* JsonClassKey = "_ClassName";
inline constexpr const TCHAR* JsonStructKey = "_structType";
inline constexpr const TCHAR* JsonBoxedKey = "_value";

/** CheckFlags and SkipFlags. */
struct FJsonPropertyFilter
{
	static FJsonPropertyFilter ForWriting(int64 CheckFlags, int64 SkipFlags)
	{
		return {CheckFlags, SkipFlags ? SkipFlags : static_cast<int64>(CPF_Deprecated | CPF_Transient)};
	}

	bool Wants(const FProperty& Property) const
	{
		// Only a function has parameters, so those flags say nothing about the members of a struct that it takes.
		const uint64 Needed = Property.GetOwner<UFunction>() ? Check : Check & ~CPF_ParmFlags;
		return (!Needed || Property.HasAnyPropertyFlags(Needed)) && !Property.HasAnyPropertyFlags(Skip);
	}

	int64 Check = 0;
	int64 Skip = 0;
};

/** Whether it is one of the core structs that are a single word, such as FGuid. */
bool IsOneWordStruct(const UScriptStruct& Struct);

/** Whether the struct writes and reads its own text. */
bool HasOwnTextForm(const UScriptStruct& Struct);

/** Whether that text is a JSON object, which then stands for the struct. Its USTRUCT has the metadata InlineJson. */
bool IsInlineJsonStruct(const UScriptStruct& Struct);

/** In an FStructBox, whether its members lie beside JsonStructKey. If not, its own form is under JsonBoxedKey. */
inline bool HasMembersInBox(const UScriptStruct& Struct)
{
	return !HasOwnTextForm(Struct) && !IsOneWordStruct(Struct);
}

/** Whether the objects that it points to are written out, and not as paths. */
bool IsWrittenInline(const FProperty& Property);

/** Why a conversion failed. The path grows on the way out, so success pays nothing for it. */
class FJsonFailure
{
public:
	/** Each returns false. */
	bool Set(FStringView InCause);
	bool InMember(const FProperty& Member) { return Prepend("." + Member.GetName()); }
	bool InElement(int32 Index) { return InEntry(FString::FromInt(Index)); }
	bool InEntry(const FString& Key) { return Prepend("[" + Key + "]"); }

	/** Gives "Root.Items[2].Weight: cause" to OutReason or, if that is null, to the log. */
	bool Report(const FString& Root, FText* OutReason) const;

private:
	bool Prepend(const FString& Step);

	FString Path;
	FString Cause;
};
}
