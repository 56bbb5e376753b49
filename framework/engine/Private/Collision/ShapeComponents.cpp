#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/SphereComponent.h"

UShapeComponent::UShapeComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	static const FName Profile(TEXT("OverlapAllDynamic"));
	BodyInstance.SetCollisionProfileName(Profile);
	bHiddenInGame = true;
}

FPrimitiveSceneProxy* UShapeComponent::CreateSceneProxy()
{
	return bHiddenInGame ? nullptr : Super::CreateSceneProxy();
}

void UShapeComponent::OnShapeChanged(bool bUpdateOverlaps)
{
	MarkRenderStateDirty();
	DestroyBody();
	OnComponentCollisionSettingsChanged(bUpdateOverlaps);
}

void UBoxComponent::SetBoxExtent(FVector InBoxExtent, bool bUpdateOverlaps)
{
	BoxExtent = InBoxExtent;
	OnShapeChanged(bUpdateOverlaps);
}

FCollisionShape UBoxComponent::GetCollisionShape(float Inflation) const
{
	return FCollisionShape::MakeBox(GetScaledBoxExtent().GetAbs() + Inflation);
}

FBoxSphereBounds UBoxComponent::CalcBounds(const FTransform& LocalToWorld) const
{
	return FBoxSphereBounds(FBox(-BoxExtent, BoxExtent)).TransformBy(LocalToWorld);
}

void USphereComponent::SetSphereRadius(float InSphereRadius, bool bUpdateOverlaps)
{
	SphereRadius = InSphereRadius;
	OnShapeChanged(bUpdateOverlaps);
}

FCollisionShape USphereComponent::GetCollisionShape(float Inflation) const
{
	return FCollisionShape::MakeSphere(GetScaledSphereRadius() + Inflation);
}

FBoxSphereBounds USphereComponent::CalcBounds(const FTransform& LocalToWorld) const
{
	const double Radius = SphereRadius * LocalToWorld.GetScale3D().GetAbsMin();
	return {LocalToWorld.GetLocation(), FVector(Radius), Radius};
}

void UCapsuleComponent::SetCapsuleSize(float InRadius, float InHalfHeight, bool bUpdateOverlaps)
{
	CapsuleRadius = FMath::Max(0.0f, InRadius);
	CapsuleHalfHeight = FMath::Max(CapsuleRadius, InHalfHeight);
	OnShapeChanged(bUpdateOverlaps);
}

void UCapsuleComponent::GetUnscaledCapsuleSize(float& OutRadius, float& OutHalfHeight) const
{
	OutRadius = CapsuleRadius;
	OutHalfHeight = CapsuleHalfHeight;
}

void UCapsuleComponent::GetScaledCapsuleSize(float& OutRadius, float& OutHalfHeight) const
{
	OutRadius = GetScaledCapsuleRadius();
	OutHalfHeight = GetScaledCapsuleHalfHeight();
}

FCollisionShape UCapsuleComponent::ShapeAt(const FVector& Scale, float Inflation) const
{
	const FVector3f Size(Scale.GetAbs());
	return FCollisionShape::MakeCapsule(
		CapsuleRadius * FMath::Min(Size.X, Size.Y) + Inflation, CapsuleHalfHeight * Size.Z + Inflation);
}

FCollisionShape UCapsuleComponent::GetCollisionShape(float Inflation) const
{
	return ShapeAt(GetComponentScale(), Inflation);
}

FBoxSphereBounds UCapsuleComponent::CalcBounds(const FTransform& LocalToWorld) const
{
	const FCollisionShape Shape = ShapeAt(LocalToWorld.GetScale3D(), 0);
	const FVector Axis = LocalToWorld.GetRotation().GetUpVector() * Shape.GetCapsuleAxisHalfLength();
	return {LocalToWorld.GetLocation(), Axis.GetAbs() + Shape.GetCapsuleRadius(), Shape.GetCapsuleHalfHeight()};
}
