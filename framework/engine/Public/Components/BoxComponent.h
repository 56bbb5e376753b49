#pragma once

#include "Components/ShapeComponent.h"

#include "BoxComponent.generated.h"

/** A box. Its extent is half its size. */
UCLASS(ClassGroup = Collision, meta = (BlueprintSpawnableComponent))
class ENGINE_API UBoxComponent : public UShapeComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Components|Box")
	void SetBoxExtent(FVector InBoxExtent, bool bUpdateOverlaps = true);
	void InitBoxExtent(const FVector& InBoxExtent) { SetBoxExtent(InBoxExtent, false); }
	FVector GetUnscaledBoxExtent() const { return BoxExtent; }
	FVector GetScaledBoxExtent() const { return BoxExtent * GetComponentScale(); }

	virtual FCollisionShape GetCollisionShape(float Inflation = 0) const override;
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const override;

protected:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Shape)
	FVector BoxExtent{32, 32, 32};
};
