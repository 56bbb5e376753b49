#pragma once

#include "BlueprintAsyncActionBase.generated.h"

class UGameInstance;

/**
 * The base of a task that answers later through its delegates. A static function makes one; the caller binds the
 * delegates and then calls Activate. Unless something refers to it, only RegisterWithGameInstance keeps it alive.
 */
UCLASS()
class ENGINE_API UBlueprintAsyncActionBase : public UObject
{
	GENERATED_BODY()

public:
	UBlueprintAsyncActionBase(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
	}

	UFUNCTION(BlueprintCallable, meta = (BlueprintInternalUseOnly = true))
	virtual void Activate() {}

	/** Keeps it alive until SetReadyToDestroy. It warns if there is no game instance. */
	virtual void RegisterWithGameInstance(const UObject* WorldContextObject);
	virtual void RegisterWithGameInstance(UGameInstance* GameInstance);
	virtual void SetReadyToDestroy();

protected:
	TWeakObjectPtr<UGameInstance> RegisteredWithGameInstance;
};
