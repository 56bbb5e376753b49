#pragma once

#include "Components/ShapeComponent.h"

#include "CapsuleComponent.generated.h"

/** A capsule along Z. Its half height includes a cap, so it is at least the radius. */
UCLASS(ClassGroup = Collision, meta = (BlueprintSpawnableComponent))
class ENGINE_API UCapsuleComponent : public UShapeComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Components|Capsule")
	void SetCapsuleSize(float InRadius, float InHalfHeight, bool bUpdateOverlaps = true);
	void InitCapsuleSize(float InRadius, float InHalfHeight) { SetCapsuleSize(InRadius, InHalfHeight, false); }
	void SetCapsuleRadius(float Radius, bool bUpdateOverlaps = true)
	{
		SetCapsuleSize(Radius, CapsuleHalfHeight, bUpdateOverlaps);
	}
	void SetCapsuleHalfHeight(float HalfHeight, bool bUpdateOverlaps = true)
	{
		SetCapsuleSize(CapsuleRadius, HalfHeight, bUpdateOverlaps);
	}

	float GetUnscaledCapsuleRadius() const { return CapsuleRadius; }
	float GetUnscaledCapsuleHalfHeight() const { return CapsuleHalfHeight; }
	float GetUnscaledCapsuleHalfHeight_WithoutHemisphere() const { return CapsuleHalfHeight - CapsuleRadius; }
	void GetUnscaledCapsuleSize(float& OutRadius, float& OutHalfHeight) const;

	/** The radius takes the lesser of the X and Y scales, and the height the Z scale. */
	float GetScaledCapsuleRadius() const { return GetCollisionShape().GetCapsuleRadius(); }
	float GetScaledCapsuleHalfHeight() const { return GetCollisionShape().GetCapsuleHalfHeight(); }
	float GetScaledCapsuleHalfHeight_WithoutHemisphere() const
	{
		return GetCollisionShape().GetCapsuleAxisHalfLength();
	}
	void GetScaledCapsuleSize(float& OutRadius, float& OutHalfHeight) const;
	float GetShapeScale() const { return static_cast<float>(GetComponentScale().GetAbsMin()); }

	virtual FCollisionShape GetCollisionShape(float Inflation = 0) const override;
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const override;

protected:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Shape)
	float CapsuleHalfHeight = 44;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Shape)
	float CapsuleRadius = 22;

private:
	FCollisionShape ShapeAt(const FVector& Scale, float Inflation) const;
};
