#include "Tickable.h"

#include "Engine/World.h"
#include "UObject/CollectionBlock.h"

namespace
{
struct FTickableList
{
	TArray<FTickableGameObject*> Objects; // Null where one has been destroyed.
	int32 NumRemoved = 0;
	int32 NumLoops = 0;
};

FTickableList& GetTickables()
{
	// Never destroyed, since a tickable may itself be a static.
	static auto* const List = new FTickableList();
	return *List;
}

bool IsInLivingInstance(const FTickableGameObject* Tickable)
{
	// The most derived object starts with its UObject, if it has one.
	const auto* Object = static_cast<const UObject*>(dynamic_cast<const void*>(Tickable));
	return !ZConstruct::Detail::IsObjectAddress(Object)
		|| (!Object->IsUnreachable() && IsValid(Object) && !Object->IsTemplate()
			&& !Object->HasAnyFlags(RF_BeginDestroyed | RF_NeedInitialization));
}
}

FTickableGameObject::FTickableGameObject(ETickableTickType StartingTickType)
	: TickableType(StartingTickType)
{
	checkf(IsInGameThread(), "An FTickableGameObject is only allowed on the game thread");
	Compact();
	TickableIndex = GetTickables().Objects.Add(this);
}

FTickableGameObject::FTickableGameObject(const FTickableGameObject& Other)
	: FTickableGameObject(Other.TickableType)
{
}

FTickableGameObject::~FTickableGameObject()
{
	GetTickables().Objects[TickableIndex] = nullptr;
	++GetTickables().NumRemoved;
}

void FTickableGameObject::Compact()
{
	FTickableList& List = GetTickables();
	if (List.NumLoops == 0 && List.NumRemoved * 2 > List.Objects.Num())
	{
		List.Objects.Remove(nullptr);
		List.NumRemoved = 0;
		for (int32 Index = 0; Index < List.Objects.Num(); ++Index)
		{
			List.Objects[Index]->TickableIndex = Index;
		}
	}
}

void FTickableGameObject::TickObjects(UWorld* World, ELevelTick TickType, bool bIsPaused, float DeltaSeconds)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	Compact();
	FTickableList& List = GetTickables();
	const TGuardValue<int32> Looping(List.NumLoops, List.NumLoops + 1);
	const bool bInEditor = World && !World->IsGameWorld();
	for (int32 Index = 0, End = TickType == LEVELTICK_TimeOnly ? 0 : List.Objects.Num(); Index < End; ++Index)
	{
		FTickableGameObject* Object = List.Objects[Index];
		if (!Object || Object->TickableType == ETickableTickType::Never || !IsInLivingInstance(Object))
		{
			continue;
		}
		if (Object->TickableType == ETickableTickType::NewObject)
		{
			Object->TickableType = Object->GetTickableTickType();
		}
		const bool bWanted = Object->TickableType == ETickableTickType::Always
			|| (Object->TickableType == ETickableTickType::Conditional && Object->IsTickable());
		if (bWanted && Object->IsAllowedToTick() && Object->GetTickableGameObjectWorld() == World
			&& (bInEditor ? Object->IsTickableInEditor() : !bIsPaused || Object->IsTickableWhenPaused()))
		{
			Object->Tick(DeltaSeconds);
		}
	}
}
