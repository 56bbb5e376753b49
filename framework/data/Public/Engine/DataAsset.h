#pragma once

#include "UObject/PrimaryAssetId.h"

#include "DataAsset.generated.h"

/** The base of a class whose objects only hold data, and are kept in packages. */
UCLASS(Abstract)
class ENGINEDATA_API UDataAsset : public UObject
{
	GENERATED_BODY()

public:
	UDataAsset(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
	}
};

/** A data asset that is known by a type and a name. */
UCLASS(Abstract, Blueprintable)
class ENGINEDATA_API UPrimaryDataAsset : public UDataAsset
{
	GENERATED_BODY()

public:
	UPrimaryDataAsset(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
	}

	/** The name of the nearest C++ class, and that of the object. A class asset's defaults go by their class's name. */
	FPrimaryAssetId GetPrimaryAssetId() const override;
};
