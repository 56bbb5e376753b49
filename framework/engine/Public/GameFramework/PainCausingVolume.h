#pragma once

#include "GameFramework/DamageType.h"
#include "GameFramework/PhysicsVolume.h"

#include "PainCausingVolume.generated.h"

/** Damages the actors that overlap it and whose physics volume it is, once each PainInterval. */
UCLASS()
class ENGINE_API APainCausingVolume : public APhysicsVolume
{
	GENERATED_BODY()

public:
	virtual void CausePainTo(AActor* Other);
	virtual void PainTimer();
	virtual void ActorEnteredVolume(AActor* Other) override;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = PainCausingVolume)
	bool bPainCausing = true;

	/** Whether it also hurts at the moment of entry. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = PainCausingVolume)
	bool bEntryPain = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = PainCausingVolume)
	float DamagePerSec = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = PainCausingVolume)
	float PainInterval = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = PainCausingVolume)
	TSubclassOf<UDamageType> DamageType;

	UPROPERTY(Transient)
	TObjectPtr<AController> DamageInstigator;

protected:
	virtual void BeginPlay() override;

private:
	FTimerHandle PainTimerHandle;
};
