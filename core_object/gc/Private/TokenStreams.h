#pragma once

#include "Containers/Array.h"
#include "ObjectAccess.h"

namespace ZConstruct::Detail
{
enum class ETokenOp : uint8
{
	Pointer, // Count pointers, Stride apart.
	Repeat, // A static array: Count values of Element, Stride apart.
	Array,
	Keyed, // A TSet or TMap. Element describes the keys.
	Optional, // Stride is where its flag lies.
	StdSequence,
	StdKeyed,
	StructCallback,
	ClassCallback,
	TypeReferences,
};

struct FToken
{
	ETokenOp Op = ETokenOp::Pointer;
	uint32 Offset = 0;
	uint32 Count = 1;
	uint32 Stride = 0;
	const FTokenStream* Element = nullptr; // Null for keys that hold no reference.
	const FTokenStream* MapValue = nullptr;
	const FProperty* Property = nullptr; // Null for what a class or struct as a whole reports.
	void (*StructCallback)(void* Value, FReferenceCollector& Collector) = nullptr;
};

/** What the tokens of a stream, and of all the streams they name, ask of the collector. */
struct FStreamTraits
{
	/** Why a reference can get in without the write barrier seeing it, or null if none can. */
	const TCHAR* WhyUnwatched = nullptr;
	bool bHasContainers = false;
	bool bHasKeys = false;
	bool bNeedsGameThread = false;
};

/** Where the strong references lie in one value: an object, a struct, or an element of a container. */
class FTokenStream
{
public:
	/** The offset of each pointer that the Pointer tokens describe. For most classes there is nothing else to run. */
	TArray<uint32> PointerOffsets;
	int32 NumPointerTokens = 0;

	/** The Pointer tokens come first. */
	TArray<FToken> Tokens;
	FStreamTraits Traits;

	/** The stream is freed with this type. Whatever else uses the stream keeps the type alive. */
	const UStruct* Owner = nullptr;

	bool HasOnlyPointers() const { return NumPointerTokens == Tokens.Num(); }
};

/** Assembles the stream, and its parent's, if the class has none yet. Game thread only. */
const FTokenStream& AssembleMissingTokenStream(const UClass* Class);

inline const FTokenStream* FindTokenStream(const UClass* Class)
{
	return FObjectAccess::TokenStream(const_cast<UClass*>(Class));
}

inline const FTokenStream& GetTokenStream(const UClass* Class)
{
	const FTokenStream* Stream = FindTokenStream(Class);
	return LIKELY(Stream) ? *Stream : AssembleMissingTokenStream(Class);
}

/** That of a struct, or of a function's frame. */
const FTokenStream& GetStructTokenStream(const UStruct* Struct);

void FreeTokenStreamsOfUnreachableTypes();
void FreeAllTokenStreams();
}
