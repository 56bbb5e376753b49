// What actors and components do for the net driver.

#include "Engine/NetDriver.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "Net/UnrealNetwork.h"
#include "NetSession.h"

namespace ZConstruct::Detail
{
void FSubObjectList::Add(UObject* Object, ELifetimeCondition Condition)
{
	Remove(Object);
	Entries.Add({Object, Condition});
}

void FSubObjectList::Remove(const UObject* Object)
{
	Entries.RemoveAll([Object](const FEntry& It) { return !It.Object.IsValid() || It.Object.Get() == Object; });
}

bool FSubObjectList::Contains(const UObject* Object) const
{
	return Object && Entries.ContainsByPredicate([Object](const FEntry& It) { return It.Object.Get() == Object; });
}
}

UNetDriver* AActor::GetNetDriver() const
{
	const UWorld* World = GetWorld();
	return World ? World->GetNetDriver() : nullptr;
}

bool AActor::HasLocalNetOwner() const
{
	const auto* Controller = Cast<AController>(GetNetOwner());
	return Controller && Controller->IsLocalController();
}

bool AActor::IsWithinNetRelevancyDistance(const FVector& SrcLocation) const
{
	return FVector::DistSquared(SrcLocation, GetActorLocation()) < NetCullDistanceSquared;
}

bool AActor::IsNetRelevantFor(const AActor* RealViewer, const AActor* ViewTarget, const FVector& SrcLocation) const
{
	if (bAlwaysRelevant || IsOwnedBy(RealViewer) || IsOwnedBy(ViewTarget)
		|| (ViewTarget && ViewTarget == GetInstigator()))
	{
		return true;
	}
	if (bNetUseOwnerRelevancy && Owner)
	{
		return Owner->IsNetRelevantFor(RealViewer, ViewTarget, SrcLocation);
	}
	if (bOnlyRelevantToOwner)
	{
		return false;
	}
	if (const AActor* Carrier = GetAttachParentActor(); Carrier && Carrier->bReplicates && !Carrier->IsOwnedBy(this))
	{
		return Carrier->IsNetRelevantFor(RealViewer, ViewTarget, SrcLocation);
	}
	return !RootComponent || IsWithinNetRelevancyDistance(SrcLocation);
}

float AActor::GetNetPriority(const FVector& ViewPos, const FVector& /*ViewDir*/, AActor* /*Viewer*/, AActor* ViewTarget,
	UActorChannel* /*InChannel*/, float Time, bool /*bLowBandwidth*/)
{
	// The player's own actors count fourfold, and one at the cull distance counts half.
	const bool bIsOwn = ViewTarget && (IsOwnedBy(ViewTarget) || ViewTarget == GetInstigator());
	const double Distance = RootComponent ? FVector::DistSquared(ViewPos, GetActorLocation()) : 0;
	const double Weight = bIsOwn ? 4 : 1 - FMath::Min(Distance / FMath::Max(NetCullDistanceSquared, 1.0f), 1.0) / 2;
	return static_cast<float>(NetPriority * Time * Weight);
}

void AActor::ForceNetUpdate()
{
	FlushNetDormancy();
}

void AActor::FlushNetDormancy()
{
	if (Stage == EStage::Constructing || !HasAuthority())
	{
		return;
	}
	NetDormancy = NetDormancy == DORM_Initial && IsActorInitialized() ? DORM_DormantAll : NetDormancy.GetValue();
	if (const UNetDriver* Driver = GetNetDriver())
	{
		Driver->Session->WakeActor(this);
	}
}

void AActor::SetNetDormancy(ENetDormancy NewDormancy)
{
	if (std::exchange(NetDormancy, NewDormancy) != NewDormancy && NewDormancy != DORM_Initial)
	{
		FlushNetDormancy();
	}
}

void AActor::TearOff()
{
	bTearOff |= HasAuthority();
	FlushNetDormancy();
}

void AActor::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME_CONDITION_NOTIFY(AActor, AttachmentReplication, COND_Custom, REPNOTIFY_Always);
	DOREPLIFETIME(AActor, bTearOff);
	DOREPLIFETIME(AActor, bReplicateMovement);
	DOREPLIFETIME_CONDITION_NOTIFY(AActor, ReplicatedMovement, COND_SimulatedOrPhysics, REPNOTIFY_Always);
	DOREPLIFETIME(AActor, bHidden);
	DOREPLIFETIME(AActor, bCanBeDamaged);
	DOREPLIFETIME(AActor, Owner);
	DOREPLIFETIME(AActor, Instigator);
}

void AActor::PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	GatherCurrentMovement();
	DOREPLIFETIME_ACTIVE_OVERRIDE(
		AActor, ReplicatedMovement, bReplicateMovement && !AttachmentReplication.AttachParent);
	DOREPLIFETIME_ACTIVE_OVERRIDE(AActor, AttachmentReplication, RootComponent != nullptr);
}

void AActor::GatherCurrentMovement()
{
	if (USceneComponent* Parent = RootComponent ? RootComponent->GetAttachParent() : nullptr)
	{
		AttachmentReplication = {Parent->GetOwner(), Parent, RootComponent->GetAttachSocketName(),
			FVector3f(RootComponent->GetRelativeLocation()), FRotator3f(RootComponent->GetRelativeRotation()),
			FVector3f(RootComponent->GetRelativeScale3D())};
		return;
	}
	if (RootComponent)
	{
		AttachmentReplication = {};
	}
	if (RootComponent && bReplicateMovement)
	{
		ReplicatedMovement.Location = RootComponent->GetRelativeLocation();
		ReplicatedMovement.Rotation = RootComponent->GetRelativeRotation();
		ReplicatedMovement.LinearVelocity = GetVelocity();
	}
}

void AActor::AddReplicatedSubObject(UObject* SubObject, ELifetimeCondition Condition)
{
	ReplicatedSubObjects.Add(SubObject, Condition);
}

bool AActor::ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* RepFlags)
{
	bool bAny = false;
	for (int32 Index = 0; Index < OwnedComponents.Num(); ++Index)
	{
		UActorComponent* Component = OwnedComponents[Index];
		bAny |= Component && Component->GetIsReplicated() && Component->ReplicateSubobjects(Channel, Bunch, RepFlags);
	}
	return bAny;
}

void AActor::PostNetInit()
{
	bAwaitsNetInit = false;
	if (GetWorld() && GetWorld()->HasBegunPlay())
	{
		DispatchBeginPlay();
	}
}

void AActor::PostNetReceiveVelocity(const FVector& NewVelocity)
{
	if (RootComponent)
	{
		RootComponent->ComponentVelocity = NewVelocity;
	}
}

void AActor::PostNetReceiveLocationAndRotation()
{
	SetActorLocationAndRotation(ReplicatedMovement.Location, ReplicatedMovement.Rotation);
}

void AActor::OnRep_ReplicatedMovement()
{
	if (RootComponent && !RootComponent->GetAttachParent() && Role == ROLE_SimulatedProxy)
	{
		PostNetReceiveVelocity(ReplicatedMovement.LinearVelocity);
		PostNetReceiveLocationAndRotation();
	}
}

void AActor::OnRep_AttachmentReplication()
{
	const FRepAttachment Wanted = AttachmentReplication;
	USceneComponent* Parent = Wanted.AttachComponent || !Wanted.AttachParent ? Wanted.AttachComponent.Get()
																			 : Wanted.AttachParent->GetRootComponent();
	if (!RootComponent)
	{
		return;
	}
	if (!Parent)
	{
		DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);
		return;
	}
	if (Parent != RootComponent->GetAttachParent() || Wanted.AttachSocket != RootComponent->GetAttachSocketName())
	{
		AttachToComponent(Parent, FAttachmentTransformRules::KeepWorldTransform, Wanted.AttachSocket);
	}
	SetActorRelativeTransform(
		FTransform(FRotator(Wanted.RotationOffset), FVector(Wanted.LocationOffset), FVector(Wanted.RelativeScale3D)));
}

void AActor::OnRep_Hidden()
{
	bHidden = !bHidden;
	SetActorHiddenInGame(!bHidden);
}

int32 AActor::GetFunctionCallspace(UFunction* Function, FFrame* /*Stack*/)
{
	using namespace FunctionCallspace;
	const UNetDriver* Driver = GetNetDriver();
	if (Function->HasAnyFunctionFlags(FUNC_NetServer))
	{
		return HasAuthority() ? Local : Driver ? Remote : Absorbed;
	}
	if (!Driver || !Driver->IsServer() || !bReplicates)
	{
		return Local;
	}
	if (Function->HasAnyFunctionFlags(FUNC_NetMulticast))
	{
		return Local | Remote;
	}
	return Function->HasAnyFunctionFlags(FUNC_NetClient) && HasNetOwner() && !HasLocalNetOwner() ? Remote : Local;
}

bool AActor::CallRemoteFunction(UFunction* Function, void* Parameters, FOutParmRec* Out, FFrame* Stack)
{
	UNetDriver* Driver = GetNetDriver();
	if (Driver)
	{
		Driver->ProcessRemoteFunction(this, Function, Parameters, Out, Stack);
	}
	return Driver != nullptr;
}

void UActorComponent::SetIsReplicated(bool bShouldReplicate)
{
	if (std::exchange(bReplicates, bShouldReplicate) != bShouldReplicate && OwnerPrivate
		&& OwnerPrivate->HaveComponentsBeenInitialized())
	{
		DispatchReadyForReplication();
		OwnerPrivate->FlushNetDormancy();
	}
}

void UActorComponent::DispatchReadyForReplication()
{
	if (bReplicates && IsRegistered() && !std::exchange(bIsReadyForReplication, true))
	{
		ReadyForReplication();
	}
}

void UActorComponent::AddReplicatedSubObject(UObject* SubObject, ELifetimeCondition Condition)
{
	ReplicatedSubObjects.Add(SubObject, Condition);
}

void UActorComponent::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UActorComponent, bIsActive);
}

int32 UActorComponent::GetFunctionCallspace(UFunction* Function, FFrame* Stack)
{
	return OwnerPrivate ? OwnerPrivate->GetFunctionCallspace(Function, Stack) : FunctionCallspace::Local;
}

bool UActorComponent::CallRemoteFunction(UFunction* Function, void* Parameters, FOutParmRec* Out, FFrame* Stack)
{
	UNetDriver* Driver = OwnerPrivate ? OwnerPrivate->GetNetDriver() : nullptr;
	if (Driver)
	{
		Driver->ProcessRemoteFunction(OwnerPrivate, Function, Parameters, Out, Stack, this);
	}
	return Driver != nullptr;
}

void USceneComponent::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(USceneComponent, RelativeLocation);
	DOREPLIFETIME(USceneComponent, RelativeRotation);
	DOREPLIFETIME(USceneComponent, RelativeScale3D);
	DOREPLIFETIME(USceneComponent, bAbsoluteLocation);
	DOREPLIFETIME(USceneComponent, bAbsoluteRotation);
	DOREPLIFETIME(USceneComponent, bAbsoluteScale);
	DOREPLIFETIME(USceneComponent, bVisible);
	DOREPLIFETIME(USceneComponent, AttachParent);
	DOREPLIFETIME(USceneComponent, AttachSocketName);
}

// A root's attachment is its actor's to send, and so is its place if the actor replicates movement.
void USceneComponent::PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	const bool bIsRoot = GetOwner()->GetRootComponent() == this;
	const bool bSendsPlace = !bIsRoot || !GetOwner()->IsReplicatingMovement();
	DOREPLIFETIME_ACTIVE_OVERRIDE(USceneComponent, RelativeLocation, bSendsPlace);
	DOREPLIFETIME_ACTIVE_OVERRIDE(USceneComponent, RelativeRotation, bSendsPlace);
	DOREPLIFETIME_ACTIVE_OVERRIDE(USceneComponent, AttachParent, !bIsRoot);
	DOREPLIFETIME_ACTIVE_OVERRIDE(USceneComponent, AttachSocketName, !bIsRoot);
}

// The old parent is put back first, since it still lists this component.
void USceneComponent::OnRep_AttachParent(USceneComponent* OldParent)
{
	USceneComponent* NewParent = AttachParent;
	AttachParent = OldParent;
	NewParent ? SetupAttachment(NewParent, AttachSocketName)
			  : DetachFromComponent(FDetachmentTransformRules::KeepRelativeTransform);
}
