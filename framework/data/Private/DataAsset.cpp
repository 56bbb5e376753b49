#include "Engine/DataAsset.h"

FPrimaryAssetId UPrimaryDataAsset::GetPrimaryAssetId() const
{
	const UClass* Native = GetClass();
	while (!Native->HasAnyClassFlags(CLASS_Native))
	{
		Native = Native->GetSuperClass();
	}
	if (!HasAnyFlags(RF_ClassDefaultObject))
	{
		return {Native->GetFName(), GetFName()};
	}
	FString ClassName = GetClass()->GetName();
	ClassName.RemoveFromEnd("_C");
	return Native == GetClass() ? FPrimaryAssetId() : FPrimaryAssetId(Native->GetFName(), FName(ClassName));
}
