// Keeps each primitive's list of overlaps, and tells of changes. Any handler may move or destroy either side, so each
// step looks again at what it relies on.

#include "Collision/WorldCollisionState.h"
#include "Components/PrimitiveComponent.h"
#include "UObject/CollectionBlock.h"

using namespace ZConstruct::Detail;

void UPrimitiveComponent::BeginPlay()
{
	Super::BeginPlay();
	if (!Body && bGenerateOverlapEvents && WantsBody()
		&& FCollisionResponseContainer(GetCollisionResponseToChannels()).ReplaceChannels(ECR_Overlap, ECR_Ignore))
	{
		FWorldCollision::Of(*GetWorld()).RequireScene();
	}
	// An actor that is beginning play updates its components afterwards, when its handlers are bound.
	if (!GetOwner() || GetOwner()->HasActorBegunPlay())
	{
		UpdateOwnOverlaps();
	}
}

void UPrimitiveComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	EndAllOverlaps();
	Super::EndPlay(EndPlayReason);
}

void USceneComponent::UpdateOverlaps()
{
	const FCollectionBlock Block;
	TArray<USceneComponent*> Below;
	GetChildrenComponents(true, Below);
	for (int32 Index = -1; Index < Below.Num(); ++Index)
	{
		if (auto* Primitive = Cast<UPrimitiveComponent>(Index < 0 ? this : Below[Index]))
		{
			Primitive->UpdateOwnOverlaps();
		}
	}
}

bool UPrimitiveComponent::CanOverlap() const
{
	return Body && bGenerateOverlapEvents && HasBegunPlay() && IsQueryCollisionEnabled()
		&& !(GetOwner() && GetOwner()->IsActorBeingDestroyed()) && !GetWorld()->bIsTearingDown;
}

bool UPrimitiveComponent::CanOverlapWith(const UPrimitiveComponent& Other) const
{
	return &Other != this && (!GetOwner() || GetOwner() != Other.GetOwner())
		&& GetCollisionResponseToComponent(&Other) == ECR_Overlap && CanOverlap() && Other.CanOverlap();
}

// The answer must not depend on which of the two asks, or an overlap would begin and end by turns.
bool UPrimitiveComponent::Touches(const UPrimitiveComponent& Other) const
{
	const auto Reaches = [](const UPrimitiveComponent& From, const UPrimitiveComponent& To)
	{ return To.Body->FindNearest(ShapeOf(From), -TouchDepth).IsSet(); };
	return Reaches(*this, Other) && (!GetCollisionMesh() || Reaches(Other, *this));
}

void UPrimitiveComponent::UpdateOwnOverlaps()
{
	if (Overlaps.IsEmpty() && !CanOverlap())
	{
		return;
	}
	constexpr int32 MaxDepth = 32;
	static int32 Depth = 0;
	if (Depth == MaxDepth)
	{
		UE_LOG(LogCollision, Error,
			TEXT("Overlap handlers have moved %s or others %d times within one another, so its overlaps are left as "
				 "they are. Do two triggers send it back and forth?"),
			*GetPathName(), MaxDepth);
		return;
	}
	const TGuardValue<int32> Deeper(Depth, Depth + 1);
	const FCollectionBlock Block;

	Overlaps.RemoveAll([](const FOverlap& Overlap) { return !Overlap.Other.IsValid(); });
	TArray<UPrimitiveComponent*> Others;
	GetOverlappingComponents(Others);
	if (CanOverlap())
	{
		for (const ICollisionBody* Near : FWorldCollision::Of(*GetWorld()).Scene->FindCandidates(ShapeOf(*this), {}))
		{
			auto* Other = static_cast<UPrimitiveComponent*>(Near->Owner.Get());
			if (Other && CanOverlapWith(*Other) && !IsOverlappingComponent(Other))
			{
				Others.Add(Other);
			}
		}
	}
	for (UPrimitiveComponent* Other : Others)
	{
		CanOverlapWith(*Other) && Touches(*Other) ? BeginOverlap(*Other, nullptr) : EndOverlap(*Other);
	}
}

UPrimitiveComponent::FOverlap* UPrimitiveComponent::FindOverlap(const UPrimitiveComponent* Other)
{
	return Overlaps.FindByPredicate([Other](const FOverlap& Overlap) { return Overlap.Other.Get() == Other; });
}

bool UPrimitiveComponent::HasToldActorOf(const AActor* OtherActor, bool FOverlap::* Told) const
{
	for (const UPrimitiveComponent* Sibling : TInlineComponentArray<UPrimitiveComponent*>(GetOwner()))
	{
		for (const FOverlap& Overlap : Sibling->Overlaps)
		{
			if (Overlap.*Told && Overlap.Other.IsValid() && Overlap.Other->GetOwner() == OtherActor)
			{
				return true;
			}
		}
	}
	return false;
}

void UPrimitiveComponent::BeginOverlap(UPrimitiveComponent& Other, const FHitResult* SweepResult)
{
	if (FindOverlap(&Other) || !CanOverlapWith(Other))
	{
		return;
	}
	Overlaps.Add({&Other});
	Other.Overlaps.Add({this});
	TellOverlapBegan(Other, SweepResult);
	const FHitResult Reversed = SweepResult ? SweepResult->AsSeenFromOtherSide(this) : FHitResult();
	Other.TellOverlapBegan(*this, SweepResult ? &Reversed : nullptr);
}

void UPrimitiveComponent::TellOverlapBegan(UPrimitiveComponent& Other, const FHitResult* SweepResult)
{
	AActor* Owner = GetOwner();
	AActor* OtherActor = Other.GetOwner();
	if (FOverlap* Overlap = FindOverlap(&Other); Overlap && !std::exchange(Overlap->bToldComponent, true))
	{
		OnComponentBeginOverlap.Broadcast(
			this, OtherActor, &Other, 0, SweepResult != nullptr, SweepResult ? *SweepResult : FHitResult());
	}
	const auto IsNews = [&](bool FOverlap::* Told)
	{
		FOverlap* Overlap = Owner && OtherActor ? FindOverlap(&Other) : nullptr;
		const bool bIsFirst = Overlap && !HasToldActorOf(OtherActor, Told);
		if (Overlap)
		{
			Overlap->*Told = true;
		}
		return bIsFirst;
	};
	if (IsNews(&FOverlap::bToldActor))
	{
		Owner->NotifyActorBeginOverlap(OtherActor);
	}
	if (IsNews(&FOverlap::bToldActorDelegate))
	{
		Owner->OnActorBeginOverlap.Broadcast(Owner, OtherActor);
	}
}

void UPrimitiveComponent::EndOverlap(UPrimitiveComponent& Other)
{
	const auto Take = [](UPrimitiveComponent& From, const UPrimitiveComponent& Whom)
	{
		const FOverlap* Found = From.FindOverlap(&Whom);
		const FOverlap Taken = Found ? *Found : FOverlap();
		if (Found)
		{
			From.Overlaps.RemoveAt(static_cast<int32>(Found - From.Overlaps.GetData()));
		}
		return Taken;
	};
	const FOverlap Mine = Take(*this, Other);
	const FOverlap Theirs = Take(Other, *this);
	TellOverlapEnded(Other, Mine);
	Other.TellOverlapEnded(*this, Theirs);
}

void UPrimitiveComponent::TellOverlapEnded(UPrimitiveComponent& Other, const FOverlap& Ended)
{
	if (!IsValid(this) || !GetWorld() || GetWorld()->bIsTearingDown)
	{
		return;
	}
	AActor* Owner = GetOwner();
	AActor* OtherActor = Other.GetOwner();
	const auto WasLast = [&](bool FOverlap::* Told) { return Ended.*Told && !HasToldActorOf(OtherActor, Told); };
	const bool bTellActor = WasLast(&FOverlap::bToldActor);
	const bool bTellActorDelegate = WasLast(&FOverlap::bToldActorDelegate);
	if (Ended.bToldComponent)
	{
		OnComponentEndOverlap.Broadcast(this, OtherActor, &Other, 0);
	}
	if (bTellActor && IsValid(Owner))
	{
		Owner->NotifyActorEndOverlap(OtherActor);
	}
	if (bTellActorDelegate && IsValid(Owner))
	{
		Owner->OnActorEndOverlap.Broadcast(Owner, OtherActor);
	}
}

void UPrimitiveComponent::EndAllOverlaps()
{
	TArray<UPrimitiveComponent*> Others;
	GetOverlappingComponents(Others);
	for (UPrimitiveComponent* Other : Others)
	{
		EndOverlap(*Other);
	}
}

bool UPrimitiveComponent::IsOverlappingComponent(const UPrimitiveComponent* Other) const
{
	return Other && const_cast<UPrimitiveComponent*>(this)->FindOverlap(Other);
}

bool UPrimitiveComponent::IsOverlappingActor(const AActor* Other) const
{
	return Other
		&& Overlaps.ContainsByPredicate(
			[Other](const FOverlap& Overlap) { return Overlap.Other.IsValid() && Overlap.Other->GetOwner() == Other; });
}

void UPrimitiveComponent::GetOverlappingComponents(TArray<UPrimitiveComponent*>& OutComponents) const
{
	OutComponents.Reset();
	for (const FOverlap& Overlap : Overlaps)
	{
		if (UPrimitiveComponent* Other = Overlap.Other.Get())
		{
			OutComponents.Add(Other);
		}
	}
}

void UPrimitiveComponent::GetOverlappingActors(TSet<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter) const
{
	OutActors.Reset();
	for (const FOverlap& Overlap : Overlaps)
	{
		AActor* Actor = Overlap.Other.IsValid() ? Overlap.Other->GetOwner() : nullptr;
		if (Actor && (!ClassFilter || Actor->IsA(ClassFilter)))
		{
			OutActors.Add(Actor);
		}
	}
}

void UPrimitiveComponent::GetOverlappingActors(TArray<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter) const
{
	TSet<AActor*> Found;
	GetOverlappingActors(Found, ClassFilter);
	OutActors = Found.Array();
}
