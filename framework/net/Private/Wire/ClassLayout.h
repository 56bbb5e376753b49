#pragma once

#include "UObject/CoreNet.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
/** What is sent of one class. Both sides number its properties and functions alike. */
struct FClassLayout
{
	struct FEntry
	{
		FProperty* Property = nullptr;
		UFunction* Notify = nullptr;
		ELifetimeCondition Condition = COND_None;
		bool bAlwaysNotify = false;
		bool bIsFastArray = false;

		/** Whether Identical may miss a change, since NetSerialize can send what is no property. */
		bool bIsOpaque = false;

		/** If not 0, the value is sent as these bytes of its memory. */
		int32 RawSize = 0;
		int32 Offset = 0;
	};

	explicit FClassLayout(const UClass* InClass);

	TWeakObjectPtr<const UClass> Class;
	TArray<FEntry> Entries;
	TArray<UFunction*> Functions;
};

/** Whether a struct's member or a function's parameter is sent. */
inline bool IsSentMember(const FProperty* Property)
{
	return !Property->HasAnyPropertyFlags(CPF_RepSkip | CPF_ReturnParm | CPF_EditorOnly);
}

/** A hash for each class that adds replicated properties or remote functions, by the class's path. */
struct FNetSchema
{
	static FNetSchema OfThisProcess();
	uint32 GetHash() const;

	/** In words, for a client whose schema this is. */
	FString DescribeDifference(const FNetSchema& Server) const;

	TMap<FString, uint32> Classes;
};
}
