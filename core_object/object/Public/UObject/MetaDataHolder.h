#pragma once

#include "Containers/Map.h"
#include "Containers/UnrealString.h"
#include "UObject/NameTypes.h"

namespace ZConstruct::Detail
{
struct FPropertyAccess;
struct FTypeBuilder;
}

/**
 * The metadata of a type, function or property: `meta = (...)`, Category, ToolTip and the like. Keys ignore case.
 * It stays in the generated tables until first read. Reading is safe from any thread; changing is not.
 */
class COREUOBJECT_API FMetaDataHolder
{
public:
	UE_NONCOPYABLE(FMetaDataHolder)

	const FString* FindMetaData(FName Key) const;
	bool HasMetaData(FName Key) const { return FindMetaData(Key) != nullptr; }

	/** The empty string if there is no such key. */
	const FString& GetMetaData(FName Key) const;
	bool GetBoolMetaData(FName Key) const;
	int32 GetIntMetaData(FName Key) const;
	float GetFloatMetaData(FName Key) const;
	double GetDoubleMetaData(FName Key) const;

	/** Never null. */
	const TMap<FName, FString>* GetMetaDataMap() const { return &Materialize(); }

	void SetMetaData(FName Key, FString Value);
	void RemoveMetaData(FName Key);

protected:
	FMetaDataHolder() = default;
	~FMetaDataHolder();

private:
	friend struct ZConstruct::Detail::FPropertyAccess;
	friend struct ZConstruct::Detail::FTypeBuilder;

	/** For the registration of generated tables: the constant text that the entries come from. */
	void SetMetaDataText(const char* InText) { Text = InText; }

	TMap<FName, FString>& Materialize() const;

	const char* Text = nullptr;
	mutable TMap<FName, FString>* Entries = nullptr;
};
