#pragma once

#include "UObject/Object.h"

/** A value of a struct, or a frame for a function, chosen at run time. It is hidden from the garbage collector. */
class COREUOBJECT_API FStructOnScope
{
public:
	FStructOnScope() = default;

	/** Makes and owns an initialized value. */
	explicit FStructOnScope(const UStruct* InStruct) { Initialize(InStruct); }

	/** Refers to a value that someone else owns. */
	FStructOnScope(const UStruct* InStruct, uint8* InMemory)
		: Struct(InStruct)
		, Memory(InMemory)
	{
	}

	FStructOnScope(FStructOnScope&& Other) noexcept { *this = MoveTemp(Other); }
	FStructOnScope& operator=(FStructOnScope&& Other) noexcept;
	~FStructOnScope() { Reset(); }

	/** Replaces the value with an initialized one of another type, or with none for null. */
	void Initialize(const UStruct* InStruct);
	void Reset();
	void Destroy() { Reset(); }

	bool IsValid() const { return Memory != nullptr; }
	bool OwnsStructMemory() const { return bOwnsMemory; }
	const UStruct* GetStruct() const { return Struct; }
	uint8* GetStructMemory() { return Memory; }
	const uint8* GetStructMemory() const { return Memory; }

private:
	const UStruct* Struct = nullptr;
	uint8* Memory = nullptr;
	bool bOwnsMemory = false;
};
