#include "Components/ChildActorComponent.h"

#include "Engine/World.h"
#include "EngineLogs.h"
#include "GameFramework/Actor.h"
#include "UObject/CollectionBlock.h"

void UChildActorComponent::SetChildActorClass(TSubclassOf<AActor> Class)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	ChildActorClass = Class;
	DestroyChildActor();
	CreateChildActor();
}

TSubclassOf<AActor> UChildActorComponent::GetChildActorClass() const
{
	return ChildActorClass;
}

AActor* UChildActorComponent::GetChildActor() const
{
	return GetValid(ChildActor.Get());
}

void UChildActorComponent::CreateChildActor()
{
	if (!IsRegistered() || !ChildActorClass || GetChildActor())
	{
		return;
	}
	// A client gets one that replicates from the server.
	if (IsNetMode(NM_Client) && GetOwnerRole() != ROLE_Authority && ChildActorClass.GetDefaultObject()
		&& ChildActorClass.GetDefaultObject()->GetIsReplicated())
	{
		return;
	}
	for (const AActor* Ancestor = GetOwner(); Ancestor; Ancestor = Ancestor->GetParentActor())
	{
		if (Ancestor->GetClass() == ChildActorClass)
		{
			UE_LOG(LogActor, Error, TEXT("%s makes no child: a %s inside a %s would never end."), *GetPathName(),
				*ChildActorClass->GetName(), *ChildActorClass->GetName());
			return;
		}
	}

	const ZConstruct::Detail::FCollectionBlock Block;
	FActorSpawnParameters Parameters;
	Parameters.OverrideLevel = GetComponentLevel();
	Parameters.OverrideParentComponent = this;
	Parameters.ObjectFlags = RF_Transient; // It is made afresh when its map is loaded.
	Parameters.bDeferConstruction = true;
	AActor* Child = GetWorld()->SpawnActor(ChildActorClass, &GetComponentTransform(), Parameters);
	ChildActor = Child;
	if (Child)
	{
		if (Child->GetRootComponent())
		{
			Child->AttachToComponent(this, FAttachmentTransformRules::KeepWorldTransform);
		}
		Child->FinishSpawning(GetComponentTransform());
	}
}

void UChildActorComponent::DestroyChildActor()
{
	AActor* Child = GetChildActor();
	ChildActor = nullptr;
	if (Child)
	{
		Child->Destroy();
	}
}

void UChildActorComponent::OnRegister()
{
	Super::OnRegister();
	CreateChildActor();
}

void UChildActorComponent::OnUnregister()
{
	DestroyChildActor();
	Super::OnUnregister();
}
