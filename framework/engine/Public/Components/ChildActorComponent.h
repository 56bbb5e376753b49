#pragma once

#include "Components/SceneComponent.h"

#include "ChildActorComponent.generated.h"

/** Spawns an actor attached to itself when it registers, and destroys it when it unregisters. */
UCLASS()
class ENGINE_API UChildActorComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	/** While registered, replaces the child at once. */
	void SetChildActorClass(TSubclassOf<AActor> Class);
	TSubclassOf<AActor> GetChildActorClass() const;
	AActor* GetChildActor() const;

	virtual void CreateChildActor();
	void DestroyChildActor();

protected:
	virtual void OnRegister() override;
	virtual void OnUnregister() override;

private:
	UPROPERTY(EditAnywhere, Category = ChildActorComponent)
	TSubclassOf<AActor> ChildActorClass;

	UPROPERTY(Transient)
	TObjectPtr<AActor> ChildActor;
};
