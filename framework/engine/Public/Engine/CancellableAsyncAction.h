#pragma once

#include "Kismet/BlueprintAsyncActionBase.h"

#include "CancellableAsyncAction.generated.h"

class FTimerManager;

/** An asynchronous action that is active while it is registered with a game instance. */
UCLASS(Abstract, BlueprintType)
class ENGINE_API UCancellableAsyncAction : public UBlueprintAsyncActionBase
{
	GENERATED_BODY()

public:
	UCancellableAsyncAction(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
	}

	UFUNCTION(BlueprintCallable, Category = AsyncAction)
	virtual void Cancel() { SetReadyToDestroy(); }

	virtual bool IsActive() const { return ShouldBroadcastDelegates(); }
	virtual bool ShouldBroadcastDelegates() const { return IsRegistered(); }
	bool IsRegistered() const { return RegisteredWithGameInstance.IsValid(); }

	/** The game instance's, or null. */
	FTimerManager* GetTimerManager() const;

	virtual void BeginDestroy() override;
};
