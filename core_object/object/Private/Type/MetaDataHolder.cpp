#include "UObject/MetaDataHolder.h"

#include "Misc/ScopeLock.h"

FMetaDataHolder::~FMetaDataHolder()
{
	delete Entries;
}

TMap<FName, FString>& FMetaDataHolder::Materialize() const
{
	if (TMap<FName, FString>* Existing = __atomic_load_n(&Entries, __ATOMIC_ACQUIRE))
	{
		return *Existing;
	}
	static constinit FCriticalSection Lock;
	const FScopeLock Guard(&Lock);
	if (!Entries)
	{
		auto* Map = new TMap<FName, FString>();
		for (const char* Key = Text; Key && *Key;)
		{
			const char* Value = Key + FCString::Strlen(Key) + 1;
			Map->Add(Key, Value);
			Key = Value + FCString::Strlen(Value) + 1;
		}
		__atomic_store_n(&Entries, Map, __ATOMIC_RELEASE);
	}
	return *Entries;
}

const FString* FMetaDataHolder::FindMetaData(FName Key) const
{
	return Text || __atomic_load_n(&Entries, __ATOMIC_ACQUIRE) ? Materialize().Find(Key) : nullptr;
}

const FString& FMetaDataHolder::GetMetaData(FName Key) const
{
	static const FString Empty;
	const FString* Value = FindMetaData(Key);
	return Value ? *Value : Empty;
}

bool FMetaDataHolder::GetBoolMetaData(FName Key) const
{
	return GetMetaData(Key) == TEXT("true");
}

int32 FMetaDataHolder::GetIntMetaData(FName Key) const
{
	return FCString::Atoi(*GetMetaData(Key));
}

float FMetaDataHolder::GetFloatMetaData(FName Key) const
{
	return FCString::Atof(*GetMetaData(Key));
}

double FMetaDataHolder::GetDoubleMetaData(FName Key) const
{
	return FCString::Atod(*GetMetaData(Key));
}

void FMetaDataHolder::SetMetaData(FName Key, FString Value)
{
	Materialize().Add(Key, MoveTemp(Value));
}

void FMetaDataHolder::RemoveMetaData(FName Key)
{
	Materialize().Remove(Key);
}
