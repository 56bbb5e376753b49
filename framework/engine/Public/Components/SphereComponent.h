#pragma once

#include "Components/ShapeComponent.h"

#include "SphereComponent.generated.h"

/** A sphere. It takes the least of its three scales. */
UCLASS(ClassGroup = Collision, meta = (BlueprintSpawnableComponent))
class ENGINE_API USphereComponent : public UShapeComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Components|Sphere")
	void SetSphereRadius(float InSphereRadius, bool bUpdateOverlaps = true);
	void InitSphereRadius(float InSphereRadius) { SetSphereRadius(InSphereRadius, false); }
	float GetUnscaledSphereRadius() const { return SphereRadius; }
	float GetScaledSphereRadius() const { return SphereRadius * GetShapeScale(); }
	float GetShapeScale() const { return static_cast<float>(GetComponentScale().GetAbsMin()); }

	virtual FCollisionShape GetCollisionShape(float Inflation = 0) const override;
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const override;

protected:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Shape)
	float SphereRadius = 32;
};
