#pragma once

#include "Engine/AssetUserData.h"

#include "Interface_AssetUserData.generated.h"

UINTERFACE(MinimalAPI, meta = (CannotImplementInterfaceInBlueprint))
class UInterface_AssetUserData : public UInterface
{
	GENERATED_BODY()
};

/** For an asset that holds UAssetUserData. It keeps the list itself, and overrides the virtual functions. */
class ENGINE_API IInterface_AssetUserData
{
	GENERATED_BODY()

public:
	virtual void AddAssetUserData(UAssetUserData* /*UserData*/) {}
	virtual void RemoveUserDataOfClass(TSubclassOf<UAssetUserData> /*Class*/) {}
	virtual UAssetUserData* GetAssetUserDataOfClass(TSubclassOf<UAssetUserData> /*Class*/) { return nullptr; }
	virtual const TArray<UAssetUserData*>* GetAssetUserDataArray() const { return nullptr; }

	bool HasAssetUserDataOfClass(TSubclassOf<UAssetUserData> Class)
	{
		return GetAssetUserDataOfClass(Class) != nullptr;
	}

	template <class T>
	T* GetAssetUserData()
	{
		return Cast<T>(GetAssetUserDataOfClass(T::StaticClass()));
	}

	template <class T>
	T* GetAssetUserDataChecked()
	{
		return CastChecked<T>(GetAssetUserDataOfClass(T::StaticClass()));
	}
};
