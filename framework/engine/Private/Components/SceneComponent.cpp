#include "Components/SceneComponent.h"

#include "EngineLogs.h"
#include "GameFramework/Actor.h"
#include "UObject/CollectionBlock.h"

constinit const FAttachmentTransformRules FAttachmentTransformRules::KeepRelativeTransform(
	EAttachmentRule::KeepRelative, false);
constinit const FAttachmentTransformRules FAttachmentTransformRules::KeepWorldTransform(
	EAttachmentRule::KeepWorld, false);
constinit const FAttachmentTransformRules FAttachmentTransformRules::SnapToTargetNotIncludingScale(
	EAttachmentRule::SnapToTarget, EAttachmentRule::SnapToTarget, EAttachmentRule::KeepWorld, false);
constinit const FAttachmentTransformRules FAttachmentTransformRules::SnapToTargetIncludingScale(
	EAttachmentRule::SnapToTarget, false);
constinit const FDetachmentTransformRules FDetachmentTransformRules::KeepRelativeTransform(
	EDetachmentRule::KeepRelative, true);
constinit const FDetachmentTransformRules FDetachmentTransformRules::KeepWorldTransform(
	EDetachmentRule::KeepWorld, true);

void USceneComponent::OnRegister()
{
	Super::OnRegister();
	LinkToParent();
	UpdateComponentToWorld();
}

// Only links count here, since parents read from a file may form a cycle. It is caught as its last link is made.
void USceneComponent::LinkToParent()
{
	if (!AttachParent || bLinkedToParent)
	{
		return;
	}
	const USceneComponent* Top = AttachParent;
	while (!AttachChildren.IsEmpty() && Top != this && Top->bLinkedToParent && Top->AttachParent)
	{
		Top = Top->AttachParent;
	}
	if (Top == this)
	{
		UE_LOG(LogActor, Error, TEXT("%s is attached to itself through %s, so it is detached."), *GetPathName(),
			*AttachParent->GetPathName());
		AttachParent = nullptr;
		return;
	}
	bLinkedToParent = true;
	AttachParent->AttachChildren.Add(this);
}

void USceneComponent::UnlinkFromParent()
{
	if (std::exchange(bLinkedToParent, false) && AttachParent)
	{
		AttachParent->AttachChildren.RemoveAt(AttachParent->AttachChildren.FindLast(this));
	}
}

void USceneComponent::SetupAttachment(USceneComponent* Parent, FName SocketName)
{
	if (IsRegistered())
	{
		AttachToComponent(Parent, FAttachmentTransformRules::KeepRelativeTransform, SocketName);
		return;
	}
	UnlinkFromParent();
	AttachParent = Parent;
	AttachSocketName = SocketName;
}

static const TCHAR* WhyNotAttach(const USceneComponent* Child, const USceneComponent* Parent)
{
	if (!IsValid(Parent) || Parent->IsBeingDestroyed() || Child->IsBeingDestroyed())
	{
		return TEXT("one of them is null or destroyed");
	}
	if (Parent == Child || (Child->GetNumChildrenComponents() > 0 && Parent->IsAttachedTo(Child)))
	{
		return TEXT("that would make a cycle");
	}
	if (Child->GetWorld() != Parent->GetWorld())
	{
		return TEXT("they are in different worlds");
	}
	const AActor* Owner = Child->GetOwner();
	return Owner && Owner == Parent->GetOwner() && Owner->GetRootComponent() == Child
		? TEXT("a root component cannot be attached within its own actor")
		: nullptr;
}

bool USceneComponent::AttachToComponent(
	USceneComponent* Parent, const FAttachmentTransformRules& Rules, FName SocketName)
{
	if (const TCHAR* Reason = WhyNotAttach(this, Parent))
	{
		UE_LOG(
			LogActor, Warning, TEXT("Cannot attach %s to %s: %s."), *GetPathName(), *GetPathNameSafe(Parent), Reason);
		return false;
	}
	const ZConstruct::Detail::FCollectionBlock Block;
	USceneComponent* OldParent = bLinkedToParent ? AttachParent.Get() : nullptr;
	UnlinkFromParent();
	AttachParent = Parent;
	AttachSocketName = SocketName;
	LinkToParent();

	const FTransform Kept = ToRelative(ComponentToWorld);
	const auto Choose = [](EAttachmentRule Rule, const auto& Relative, const auto& World, const auto& Snapped)
	{
		return Rule == EAttachmentRule::KeepRelative ? Relative : Rule == EAttachmentRule::KeepWorld ? World : Snapped;
	};
	RelativeLocation = Choose(Rules.LocationRule, RelativeLocation, Kept.GetLocation(), FVector::ZeroVector);
	RelativeRotation = Choose(Rules.RotationRule, RelativeRotation, Kept.Rotator(), FRotator::ZeroRotator);
	RelativeScale3D = Choose(Rules.ScaleRule, RelativeScale3D, Kept.GetScale3D(), FVector::OneVector);
	UpdateComponentToWorld();

	if (OldParent)
	{
		OldParent->OnChildDetached(this);
	}
	OnAttachmentChanged();
	Parent->OnChildAttached(this);
	return true;
}

void USceneComponent::DetachFromComponent(const FDetachmentTransformRules& Rules)
{
	USceneComponent* OldParent = AttachParent;
	if (!OldParent)
	{
		return;
	}
	const ZConstruct::Detail::FCollectionBlock Block;
	UnlinkFromParent();
	AttachParent = nullptr;
	AttachSocketName = NAME_None;
	RelativeLocation = Rules.LocationRule == EDetachmentRule::KeepWorld ? GetComponentLocation() : RelativeLocation;
	RelativeRotation = Rules.RotationRule == EDetachmentRule::KeepWorld ? GetComponentRotation() : RelativeRotation;
	RelativeScale3D = Rules.ScaleRule == EDetachmentRule::KeepWorld ? GetComponentScale() : RelativeScale3D;
	UpdateComponentToWorld();
	OnAttachmentChanged();
	OldParent->OnChildDetached(this);
}

USceneComponent* USceneComponent::GetChildComponent(int32 Index) const
{
	return AttachChildren.IsValidIndex(Index) ? AttachChildren[Index].Get() : nullptr;
}

void USceneComponent::GetChildrenComponents(bool bIncludeAllDescendants, TArray<USceneComponent*>& OutChildren) const
{
	OutChildren.Reset();
	for (int32 Next = -1; Next < (bIncludeAllDescendants ? OutChildren.Num() : 0); ++Next)
	{
		for (USceneComponent* Child : (Next < 0 ? this : OutChildren[Next])->AttachChildren)
		{
			if (Child)
			{
				OutChildren.Add(Child);
			}
		}
	}
}

USceneComponent* USceneComponent::GetAttachmentRoot() const
{
	const USceneComponent* Top = this;
	while (Top->AttachParent)
	{
		Top = Top->AttachParent;
	}
	return const_cast<USceneComponent*>(Top);
}

bool USceneComponent::IsAttachedTo(const USceneComponent* Other) const
{
	const USceneComponent* Above = AttachParent;
	while (Above && Above != Other)
	{
		Above = Above->AttachParent;
	}
	return Above != nullptr;
}

static TArray<USceneComponent*> WithDescendantsIf(USceneComponent* Component, bool bWithDescendants)
{
	TArray<USceneComponent*> Components;
	if (bWithDescendants)
	{
		Component->GetChildrenComponents(true, Components);
	}
	Components.Insert(Component, 0);
	return Components;
}

void USceneComponent::SetVisibility(bool bNewVisibility, bool bPropagateToChildren)
{
	for (USceneComponent* Component : WithDescendantsIf(this, bPropagateToChildren))
	{
		if (std::exchange(Component->bVisible, bNewVisibility) != bNewVisibility)
		{
			Component->OnVisibilityChanged();
		}
	}
}

void USceneComponent::SetHiddenInGame(bool bNewHidden, bool bPropagateToChildren)
{
	for (USceneComponent* Component : WithDescendantsIf(this, bPropagateToChildren))
	{
		if (std::exchange(Component->bHiddenInGame, bNewHidden) != bNewHidden)
		{
			Component->OnVisibilityChanged();
		}
	}
}

void USceneComponent::DestroyComponent(bool bPromoteChildren)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	AActor* Owner = GetOwner();
	if (Owner && Owner->GetRootComponent() == this && !IsBeingDestroyed())
	{
		const TObjectPtr<USceneComponent>* Heir = AttachChildren.FindByPredicate(
			[Owner](const USceneComponent* Child) { return Child && Child->GetOwner() == Owner; });
		USceneComponent* NewRoot = bPromoteChildren && Heir ? Heir->Get() : nullptr;
		if (NewRoot)
		{
			NewRoot->DetachFromComponent(FDetachmentTransformRules::KeepWorldTransform);
			if (AttachParent)
			{
				NewRoot->AttachToComponent(
					AttachParent, FAttachmentTransformRules::KeepWorldTransform, AttachSocketName);
			}
		}
		Owner->SetRootComponent(NewRoot);
		if (NewRoot)
		{
			// The other children then move up to it, as any destroyed component's do.
			AttachToComponent(NewRoot, FAttachmentTransformRules::KeepWorldTransform);
		}
	}
	Super::DestroyComponent(bPromoteChildren);
}

void USceneComponent::OnComponentDestroyed(bool bDestroyingHierarchy)
{
	Super::OnComponentDestroyed(bDestroyingHierarchy);
	TArray<USceneComponent*> Children;
	GetChildrenComponents(false, Children);
	while (!Children.IsEmpty())
	{
		USceneComponent* Child = Children.Pop(EAllowShrinking::No);
		if (Child->AttachParent != this || (bDestroyingHierarchy && Child->GetOwner() == GetOwner()))
		{
			continue;
		}
		if (bDestroyingHierarchy || !IsValid(AttachParent)
			|| !Child->AttachToComponent(AttachParent, FAttachmentTransformRules::KeepWorldTransform))
		{
			Child->DetachFromComponent(FDetachmentTransformRules::KeepWorldTransform);
		}
	}
	if (!bDestroyingHierarchy || GetAttachParentActor() != GetOwner())
	{
		DetachFromComponent(FDetachmentTransformRules::KeepWorldTransform);
	}
}
