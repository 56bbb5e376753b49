#include "UObject/MetaData.h"

#include "UObject/Package.h"

UMetaData* UPackage::GetMetaData()
{
	if (!MetaData)
	{
		MetaData = NewObject<UMetaData>(this, TEXT("PackageMetaData"), RF_Transient);
	}
	return MetaData;
}

const TMap<FName, FString>* UMetaData::GetMapForObject(const UObject* Object)
{
	const auto* Field = Cast<UField>(Object);
	const TMap<FName, FString>* Map =
		Field ? Field->GetMetaDataMap() : Object->GetPackage()->GetMetaData()->Values.Find(Object);
	return Map && !Map->IsEmpty() ? Map : nullptr;
}

const FString* UMetaData::FindValue(const UObject* Object, FName Key) const
{
	const auto* Field = Cast<UField>(Object);
	const TMap<FName, FString>* Map = Field ? Field->GetMetaDataMap() : Values.Find(Object);
	return Map ? Map->Find(Key) : nullptr;
}

const FString& UMetaData::GetValue(const UObject* Object, FName Key) const
{
	static const FString Empty;
	const FString* Value = FindValue(Object, Key);
	return Value ? *Value : Empty;
}

void UMetaData::SetValue(const UObject* Object, FName Key, const TCHAR* Value)
{
	if (auto* Field = Cast<UField>(const_cast<UObject*>(Object)))
	{
		Field->SetMetaData(Key, Value);
	}
	else
	{
		Values.FindOrAdd(Object).Add(Key, Value);
	}
}

void UMetaData::RemoveValue(const UObject* Object, FName Key)
{
	if (auto* Field = Cast<UField>(const_cast<UObject*>(Object)))
	{
		Field->RemoveMetaData(Key);
	}
	else if (TMap<FName, FString>* Map = Values.Find(Object))
	{
		Map->Remove(Key);
	}
}
