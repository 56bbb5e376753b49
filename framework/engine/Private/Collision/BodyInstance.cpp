#include "PhysicsEngine/BodyInstance.h"

#include "Engine/CollisionProfile.h"

float FWalkableSlopeOverride::ModifyWalkableFloorZ(float FloorZ) const
{
	const float Own = FMath::Cos(FMath::DegreesToRadians(WalkableSlopeAngle));
	switch (WalkableSlopeBehavior)
	{
	case WalkableSlope_Increase: return FMath::Min(FloorZ, Own);
	case WalkableSlope_Decrease: return FMath::Max(FloorZ, Own);
	case WalkableSlope_Unwalkable: return UE_BIG_NUMBER;
	default: return FloorZ;
	}
}

void FBodyInstance::SetCollisionProfileName(FName ProfileName, const UObject* User)
{
	if (ProfileName.IsNone() || ProfileName == UCollisionProfile::CustomCollisionProfileName)
	{
		MakeCustomIf(true);
	}
	else if (const FCollisionResponseTemplate* Profile = UCollisionProfile::Get()->FindProfile(ProfileName, User))
	{
		LoadedProfileName = CollisionProfileName = Profile->Name;
		LoadedResolve = UCollisionProfile::Get()->NumResolves;
		CollisionEnabled = Profile->CollisionEnabled;
		ObjectType = Profile->ObjectType;
		CollisionResponses = Profile->ResponseToChannels;
	}
}

void FBodyInstance::LoadProfileData(const UObject* User)
{
	if (CollisionProfileName != LoadedProfileName || LoadedResolve != UCollisionProfile::Get()->NumResolves)
	{
		SetCollisionProfileName(CollisionProfileName, User);
	}
}

void FBodyInstance::MakeCustomIf(bool bChanged)
{
	if (bChanged)
	{
		LoadedProfileName = CollisionProfileName = UCollisionProfile::CustomCollisionProfileName;
	}
}

void FBodyInstance::SetCollisionEnabled(ECollisionEnabled::Type Enabled)
{
	MakeCustomIf(std::exchange(CollisionEnabled, Enabled) != Enabled);
}

void FBodyInstance::SetObjectType(ECollisionChannel Channel)
{
	MakeCustomIf(std::exchange(ObjectType, Channel) != Channel);
}

void FBodyInstance::SetResponseToChannel(ECollisionChannel Channel, ECollisionResponse Response)
{
	MakeCustomIf(CollisionResponses.SetResponse(Channel, Response));
}

void FBodyInstance::SetResponseToChannels(const FCollisionResponseContainer& Responses)
{
	MakeCustomIf(std::exchange(CollisionResponses, Responses) != Responses);
}
