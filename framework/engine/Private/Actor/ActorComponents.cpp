#include "GameFramework/Actor.h"

#include "Components/ChildActorComponent.h"
#include "Engine/World.h"
#include "UObject/CollectionBlock.h"

AActor::FComponentList AActor::CopyComponents() const
{
	FComponentList Components;
	GetComponents(Components);
	return Components;
}

UActorComponent* AActor::FindComponentByClass(const TSubclassOf<UActorComponent> Class) const
{
	const UClass* Wanted = Class;
	const auto* Found =
		OwnedComponents.FindByPredicate([&](const UActorComponent* It) { return It && It->IsA(Wanted); });
	return Found ? Found->Get() : nullptr;
}

UActorComponent* AActor::FindComponentByInterface(const UClass* Interface) const
{
	const auto* Found = OwnedComponents.FindByPredicate(
		[&](const UActorComponent* It) { return It && It->GetClass()->ImplementsInterface(Interface); });
	return Found ? Found->Get() : nullptr;
}

UActorComponent* AActor::FindComponentByTag(TSubclassOf<UActorComponent> Class, FName Tag) const
{
	const TArray<UActorComponent*> Found = GetComponentsByTag(Class, Tag);
	return Found.IsEmpty() ? nullptr : Found[0];
}

TArray<UActorComponent*> AActor::GetComponentsByTag(TSubclassOf<UActorComponent> Class, FName Tag) const
{
	TArray<UActorComponent*> Found;
	GetComponents(Class, Found);
	Found.RemoveAll([Tag](const UActorComponent* Component) { return !Component->ComponentHasTag(Tag); });
	return Found;
}

UActorComponent* AActor::AddComponentByClass(TSubclassOf<UActorComponent> Class, bool bManualAttachment,
	const FTransform& RelativeTransform, bool bDeferredFinish)
{
	UActorComponent* Component = Class ? NewObject<UActorComponent>(this, Class) : nullptr;
	if (Component)
	{
		AddInstanceComponent(Component);
	}
	if (Component && !bDeferredFinish)
	{
		FinishAddComponent(Component, bManualAttachment, RelativeTransform);
	}
	return Component;
}

void AActor::FinishAddComponent(UActorComponent* Component, bool bManualAttachment, const FTransform& RelativeTransform)
{
	if (auto* Scene = Cast<USceneComponent>(Component))
	{
		if (!bManualAttachment)
		{
			RootComponent ? Scene->SetupAttachment(RootComponent) : void(SetRootComponent(Scene));
		}
		Scene->SetRelativeTransform(RelativeTransform);
	}
	Component->RegisterComponent();
}

void AActor::RemoveOwnedComponent(UActorComponent* Component)
{
	OwnedComponents.Remove(Component);
	InstanceComponents.Remove(Component);
}

bool AActor::SetRootComponent(USceneComponent* Component)
{
	const bool bMine = !Component || Component->GetOwner() == this;
	RootComponent = bMine ? Component : RootComponent.Get();
	return bMine;
}

void AActor::ChooseRootComponent()
{
	for (int32 Index = 0; !RootComponent && Index < OwnedComponents.Num(); ++Index)
	{
		auto* Scene = Cast<USceneComponent>(OwnedComponents[Index]);
		RootComponent = Scene && Scene->GetAttachParentActor() != this ? Scene : nullptr;
	}
}

void AActor::RegisterAllComponents()
{
	const ZConstruct::Detail::FCollectionBlock Block;
	bHasRegisteredComponents = true;
	ChooseRootComponent();
	PreRegisterAllComponents();
	for (UActorComponent* Component : CopyComponents())
	{
		// Parents first, so that OnRegister sees the right transform. The length check ends a cycle.
		FComponentList Chain{Component};
		for (auto* Scene = Cast<USceneComponent>(Component);
			Scene && Scene->GetAttachParentActor() == this && Chain.Num() <= OwnedComponents.Num();)
		{
			Scene = Scene->GetAttachParent();
			Chain.Add(Scene);
		}
		while (!Chain.IsEmpty() && GetWorld() && !GetWorld()->bIsTearingDown)
		{
			if (UActorComponent* Next = Chain.Pop(); Next->bAutoRegister && !Next->IsRegistered())
			{
				Next->RegisterComponentWithWorld(GetWorld());
			}
		}
	}
	if (!bIsBeingDestroyed)
	{
		PostRegisterAllComponents();
	}
}

void AActor::UnregisterAllComponents()
{
	const ZConstruct::Detail::FCollectionBlock Block;
	bHasRegisteredComponents = false;
	for (UActorComponent* Component : CopyComponents())
	{
		Component->UnregisterComponent();
	}
}

void AActor::DestroyComponents()
{
	for (UActorComponent* Component : CopyComponents())
	{
		if (!Component->IsBeingDestroyed())
		{
			Component->DispatchDestroyed(true);
		}
	}
}

UChildActorComponent* AActor::GetParentComponent() const
{
	return ParentComponent.Get();
}

AActor* AActor::GetParentActor() const
{
	return IsChildActor() ? GetParentComponent()->GetOwner() : nullptr;
}

void AActor::GetAllChildActors(TArray<AActor*>& OutActors, bool bIncludeDescendants) const
{
	for (const UChildActorComponent* Component : TInlineComponentArray<UChildActorComponent*>(this))
	{
		if (AActor* Child = Component->GetChildActor())
		{
			OutActors.Add(Child);
			if (bIncludeDescendants)
			{
				Child->GetAllChildActors(OutActors);
			}
		}
	}
}
