// A primitive's collision settings, its body, and the queries of that body.

#include "Collision/WorldCollisionState.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/CollisionProfile.h"
#include "Engine/StaticMesh.h"
#include "GameFramework/Pawn.h"

using namespace ZConstruct::Detail;

UPrimitiveComponent::UPrimitiveComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	BodyInstance.SetCollisionProfileName(UCollisionProfile::BlockAll_ProfileName);
}

void UPrimitiveComponent::OnRegister()
{
	Super::OnRegister();
	BodyInstance.LoadProfileData(this);
	SetSimulatePhysics(std::exchange(BodyInstance.bSimulatePhysics, false));
	OnComponentCollisionSettingsChanged();
}

void UPrimitiveComponent::OnUnregister()
{
	DestroyBody();
	EndAllOverlaps();
	// A handler may have changed the settings, and so made another.
	DestroyBody();
	Super::OnUnregister();
}

void UPrimitiveComponent::BeginDestroy()
{
	DestroyBody();
	Super::BeginDestroy();
}

void UPrimitiveComponent::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	Super::PostEditChangeProperty(Event);
	BodyInstance.LoadProfileData(this);
	RecreatePhysicsState();
}

FCollisionShape UPrimitiveComponent::GetCollisionShape(float Inflation) const
{
	return FCollisionShape::MakeBox(
		CalcBounds(FTransform(FQuat::Identity, FVector::ZeroVector, GetComponentScale())).BoxExtent.GetAbs()
		+ Inflation);
}

FVector UPrimitiveComponent::GetCollisionCenter() const
{
	return GetComponentTransform().TransformPosition(CalcBounds(FTransform::Identity).Origin);
}

bool UPrimitiveComponent::WantsBody() const
{
	return IsRegistered() && HasCollisionShape() && (bAlwaysCreatePhysicsState || IsQueryCollisionEnabled());
}

static TArray<FVector> ScaledCornersOf(const UStaticMesh& Mesh, const FVector& Scale)
{
	TArray<FVector> Corners;
	const TArray<int32>& Indices = Mesh.GetIndices();
	for (int32 Corner = 0; Corner < Indices.Num() / 3 * 3; ++Corner)
	{
		if (!Mesh.GetVertices().IsValidIndex(Indices[Corner]) || Mesh.GetVertices()[Indices[Corner]].ContainsNaN())
		{
			UE_LOG(LogCollision, Warning,
				TEXT("%s does not collide: triangle %d names vertex %d, which is missing or not finite."),
				*Mesh.GetPathName(), Corner / 3, Indices[Corner]);
			return {};
		}
		Corners.Add(FVector(Mesh.GetVertices()[Indices[Corner]]) * Scale);
	}
	return Corners;
}

void UPrimitiveComponent::UpdateBody()
{
	const bool bWanted = WantsBody();
	if (!bWanted || BodyScale != GetComponentScale())
	{
		DestroyBody();
	}
	ICollisionScene* Bodies = bWanted ? FWorldCollision::Of(*GetWorld()).Scene.Get() : nullptr;
	if (!Bodies)
	{
		return;
	}
	const UStaticMesh* Mesh = GetCollisionMesh();
	if (!Body)
	{
		BodyScale = GetComponentScale();
		Body = (Mesh ? Bodies->AddMesh(ScaledCornersOf(*Mesh, BodyScale)) : Bodies->AddShape(GetCollisionShape()))
				   .Release();
		Body->Owner = this;
		bHasCollisionBody = true;
	}
	Body->Place(Mesh ? GetComponentLocation() : GetCollisionCenter(), GetComponentQuat());
}

void UPrimitiveComponent::DestroyBody()
{
	bHasCollisionBody = false;
	delete std::exchange(Body, nullptr);
}

void UPrimitiveComponent::RecreatePhysicsState()
{
	DestroyBody();
	OnComponentCollisionSettingsChanged();
}

void UPrimitiveComponent::OnComponentCollisionSettingsChanged(bool bUpdateOverlaps)
{
	UpdateBody();
	if (bUpdateOverlaps && !IsDeferringMovementUpdates())
	{
		UpdateOwnOverlaps();
	}
}

void UPrimitiveComponent::SetCollisionProfileName(FName InCollisionProfileName, bool bUpdateOverlaps)
{
	BodyInstance.SetCollisionProfileName(InCollisionProfileName, this);
	OnComponentCollisionSettingsChanged(bUpdateOverlaps);
}

void UPrimitiveComponent::SetCollisionEnabled(ECollisionEnabled::Type NewType)
{
	BodyInstance.SetCollisionEnabled(NewType);
	OnComponentCollisionSettingsChanged();
}

void UPrimitiveComponent::SetCollisionObjectType(ECollisionChannel Channel)
{
	BodyInstance.SetObjectType(Channel);
	OnComponentCollisionSettingsChanged();
}

void UPrimitiveComponent::SetCollisionResponseToChannel(ECollisionChannel Channel, ECollisionResponse NewResponse)
{
	BodyInstance.SetResponseToChannel(Channel, NewResponse);
	OnComponentCollisionSettingsChanged();
}

void UPrimitiveComponent::SetCollisionResponseToAllChannels(ECollisionResponse NewResponse)
{
	SetCollisionResponseToChannels(NewResponse);
}

void UPrimitiveComponent::SetCollisionResponseToChannels(const FCollisionResponseContainer& NewResponses)
{
	BodyInstance.SetResponseToChannels(NewResponses);
	OnComponentCollisionSettingsChanged();
}

void UPrimitiveComponent::SetGenerateOverlapEvents(bool bInGenerateOverlapEvents)
{
	bGenerateOverlapEvents = bInGenerateOverlapEvents;
	OnComponentCollisionSettingsChanged();
}

ECollisionEnabled::Type UPrimitiveComponent::GetCollisionEnabled() const
{
	return GetOwner() && !GetOwner()->GetActorEnableCollision() ? ECollisionEnabled::NoCollision
																: BodyInstance.GetCollisionEnabled();
}

ECollisionResponse UPrimitiveComponent::GetCollisionResponseToComponent(const UPrimitiveComponent* Other) const
{
	return Other ? FMath::Min(GetCollisionResponseToChannel(Other->GetCollisionObjectType()),
					   Other->GetCollisionResponseToChannel(GetCollisionObjectType()))
				 : ECR_Ignore;
}

bool UPrimitiveComponent::CanCharacterStepUp(APawn* Pawn) const
{
	return CanCharacterStepUpOn == ECB_Owner ? GetOwner() && GetOwner()->CanBeBaseForCharacter(Pawn)
											 : CanCharacterStepUpOn == ECB_Yes;
}

bool UPrimitiveComponent::LineTraceComponent(
	FHitResult& OutHit, const FVector& Start, const FVector& End, const FCollisionQueryParams& /*Params*/) const
{
	return SweepComponent(OutHit, Start, End, FQuat::Identity, FCollisionShape::LineShape);
}

static bool CanAsk(const UPrimitiveComponent& Component)
{
	return Component.IsRegistered() && FWorldCollision::Of(*Component.GetWorld()).RequireScene()
		&& Component.IsPhysicsStateCreated();
}

bool UPrimitiveComponent::SweepComponent(FHitResult& OutHit, const FVector& Start, const FVector& End,
	const FQuat& Rotation, const FCollisionShape& Shape, bool /*bTraceComplex*/) const
{
	const TOptional<FContact> Contact = CanAsk(*this)
		? Body->Sweep({Shape, Start, Rotation}, End - Start, EInitialOverlap::Report)
		: TOptional<FContact>();
	OutHit = Contact ? MakeHit(*Contact, const_cast<UPrimitiveComponent&>(*this), Start, End) : FHitResult(Start, End);
	return OutHit.bBlockingHit;
}

bool UPrimitiveComponent::OverlapComponent(
	const FVector& Position, const FQuat& Rotation, const FCollisionShape& Shape) const
{
	return CanAsk(*this) && Body->FindNearest({Shape, Position, Rotation}, -TouchDepth);
}

float UPrimitiveComponent::GetClosestPointOnCollision(
	const FVector& Point, FVector& OutPointOnBody, FName /*BoneName*/) const
{
	const TOptional<FContact> Contact =
		CanAsk(*this) ? Body->FindNearest({{}, Point, FQuat::Identity}, UE_BIG_NUMBER) : TOptional<FContact>();
	OutPointOnBody = Contact && Contact->Distance > 0 ? Contact->Point : Point;
	return Contact ? static_cast<float>(FMath::Max(Contact->Distance, 0.0)) : -1;
}

void UPrimitiveComponent::SetSimulatePhysics(bool bSimulate)
{
	UE_CLOG(bSimulate, LogCollision, Error,
		TEXT("%s cannot simulate physics: there are no simulated bodies. Move it with a movement component, such as "
			 "UProjectileMovementComponent."),
		*GetPathName());
}

void UPrimitiveComponent::SetAllPhysicsLinearVelocity(FVector NewVelocity, bool /*bAddToCurrent*/)
{
	SetSimulatePhysics(!NewVelocity.IsZero());
}

void UPrimitiveComponent::SetAllPhysicsAngularVelocityInDegrees(const FVector& NewVelocity, bool /*bAddToCurrent*/)
{
	SetSimulatePhysics(!NewVelocity.IsZero());
}
