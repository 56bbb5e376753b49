#include "GameFramework/RotatingMovementComponent.h"

void URotatingMovementComponent::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	if (!ShouldSkipUpdate(DeltaTime))
	{
		const FQuat Before = UpdatedComponent->GetComponentQuat();
		const FQuat Turn = (RotationRate * DeltaTime).Quaternion();
		const FQuat After = bRotationInLocalSpace ? Before * Turn : Turn * Before;
		MoveUpdatedComponent(
			Before.RotateVector(PivotTranslation) - After.RotateVector(PivotTranslation), After, false);
	}
}
