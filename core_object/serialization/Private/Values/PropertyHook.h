#pragma once

#include "Templates/Function.h"
#include "UObject/ObjectFwd.h"

namespace ZConstruct::Detail::Saving
{
/**
 * Open while a graph's save or load calls a Serialize function. When that reaches SerializeTaggedProperties for the
 * same value, the properties go to or come from the file itself, where they can be read, and not the archive's bytes.
 */
class FPropertyHook
{
public:
	UE_NONCOPYABLE(FPropertyHook)
	FPropertyHook(const FArchive& InArchive, const void* InValue, TFunctionRef<void()> InSerializeProperties)
		: Archive(InArchive)
		, Value(InValue)
		, SerializeProperties(InSerializeProperties)
		, Enclosing(Innermost)
	{
		Innermost = this;
	}
	~FPropertyHook() { Innermost = Enclosing; }

	/** Says whether a hook was waiting for this call. */
	static bool TryRun(const FArchive& Archive, const void* Value)
	{
		FPropertyHook* const Hook = Innermost;
		if (!Hook || Hook->bHasRun || &Hook->Archive != &Archive || Hook->Value != Value)
		{
			return false;
		}
		Hook->bHasRun = true;
		Hook->SerializeProperties();
		return true;
	}

	bool HasRun() const { return bHasRun; }

private:
	static inline thread_local FPropertyHook* Innermost = nullptr;

	const FArchive& Archive;
	const void* Value;
	TFunctionRef<void()> SerializeProperties;
	FPropertyHook* Enclosing;
	bool bHasRun = false;
};
}
