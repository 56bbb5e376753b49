#pragma once

#include "Components/StaticMeshComponent.h"
#include "GameFramework/Actor.h"

#include "StaticMeshActor.generated.h"

/** A piece of scenery: a static mesh that blocks everything. Its mobility starts as Static. */
UCLASS()
class ENGINE_API AStaticMeshActor : public AActor
{
	GENERATED_BODY()

public:
	AStaticMeshActor(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	UStaticMeshComponent* GetStaticMeshComponent() const { return StaticMeshComponent; }
	void SetMobility(EComponentMobility::Type Mobility) { StaticMeshComponent->SetMobility(Mobility); }

private:
	UPROPERTY(VisibleAnywhere, Category = StaticMeshActor)
	TObjectPtr<UStaticMeshComponent> StaticMeshComponent;
};
