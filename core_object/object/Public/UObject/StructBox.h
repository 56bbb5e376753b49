#pragma once

#include "Templates/UniquePtr.h"
#include "UObject/ScriptStruct.h"

namespace ZConstruct::Detail
{
/**
 * Owns one value of a struct that is chosen at run time, at an address that never changes. It is all that an
 * FInstancedStruct holds, and lies this low so that walking, saving and converting can go into the value.
 */
class COREUOBJECT_API FStructBox
{
public:
	FStructBox() = default;
	FStructBox(const FStructBox& Other) { Reset(Other.Type, Other.Memory); }
	FStructBox(FStructBox&& Other) noexcept { SwapWith(Other); }
	FStructBox& operator=(FStructBox Other) noexcept
	{
		SwapWith(Other);
		return *this;
	}
	~FStructBox();

	/** Whether the struct is a box and nothing else. Its USTRUCT says so with the metadata StructBox. */
	static bool IsBox(const UScriptStruct& Struct)
	{
		const FCppStructOps* Ops = Struct.GetCppStructOps();
		return Ops && Ops->AddStructReferencedObjects && Struct.HasMetaData("StructBox");
	}

	/** Holds a copy of Source, which may be part of the old value, or else a default value. A null type empties it. */
	void Reset(const UScriptStruct* NewType = nullptr, const void* Source = nullptr);

	const UScriptStruct* GetType() const { return Type; }
	uint8* GetMemory() const { return Memory; }

	/** A property that describes values of the struct, for code that works on properties. */
	static TUniquePtr<FProperty> MakeProperty(const UScriptStruct& Struct);

private:
	void SwapWith(FStructBox& Other) noexcept
	{
		Swap(Type, Other.Type);
		Swap(Memory, Other.Memory);
		Swap(Destruct, Other.Destruct);
	}

	const UScriptStruct* Type = nullptr;
	uint8* Memory = nullptr;
	void (*Destruct)(void*) = nullptr; // A box may outlive the object system, and so its type.
};
}
