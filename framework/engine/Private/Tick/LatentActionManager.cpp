#include "LatentActions.h"

#include "EngineLogs.h"
#include "Tick/LatentCallback.h"
#include "UObject/CollectionBlock.h"
#include "UObject/UnrealType.h"

void ZConstruct::Detail::RunLatentCallback(UObject* Target, FName FunctionName, int32 Linkage)
{
	if (!IsValid(Target) || FunctionName.IsNone())
	{
		return;
	}
	UFunction* Function = Target->FindFunction(FunctionName);
	if (Function
		&& (Function->NumParms == 0 || (Function->NumParms == 1 && Function->ChildProperties->IsA<FIntProperty>())))
	{
		Target->ProcessEvent(Function, &Linkage);
		return;
	}
	UE_LOG(LogWorld, Error, TEXT("%s has no UFUNCTION %s that takes nothing or one int32."), *Target->GetName(),
		*FunctionName.ToString());
}

// Shared, so that an action that is removed during its own update lasts until that returns.
struct FLatentActionManager::FEntry
{
	FObjectKey Object;
	int32 UUID = 0;
	TUniquePtr<FPendingLatentAction> Action;
	bool bHadItsTurn = false;
	bool bRemoved = false;
};

void FLatentActionManager::AddNewAction(UObject* Object, int32 UUID, FPendingLatentAction* Action)
{
	checkf(Action, "AddNewAction needs an action");
	UE_CLOG(!Object, LogWorld, Warning,
		TEXT("The latent action \"%s\" has no object, so it will never run. Set the CallbackTarget."),
		*Action->GetDescription());
	EntriesByObject.FindOrAdd(Object).Add(
		MakeShared<FEntry>(FEntry{Object, UUID, TUniquePtr<FPendingLatentAction>(Action), bInFrame}));
}

TArray<FPendingLatentAction*> FLatentActionManager::FindActions(const UObject* Object, int32 UUID) const
{
	TArray<FPendingLatentAction*> Found;
	for (const TSharedRef<FEntry>& Entry : EntriesByObject.FindRef(Object))
	{
		if (Entry->UUID == UUID)
		{
			Found.Add(Entry->Action.Get());
		}
	}
	return Found;
}

void FLatentActionManager::Remove(const TSharedRef<FEntry>& Entry)
{
	if (!std::exchange(Entry->bRemoved, true))
	{
		FEntries& Entries = EntriesByObject.FindChecked(Entry->Object);
		Entries.RemoveSingle(Entry);
		if (Entries.IsEmpty())
		{
			EntriesByObject.Remove(Entry->Object);
		}
	}
}

void FLatentActionManager::RemoveActionsForObject(TWeakObjectPtr<UObject> Object)
{
	for (const TSharedRef<FEntry>& Entry : EntriesByObject.FindRef(Object))
	{
		if (!Entry->bRemoved)
		{
			Remove(Entry);
			Entry->Action->NotifyActionAborted();
		}
	}
}

int32 FLatentActionManager::GetNumActionsForObject(TWeakObjectPtr<UObject> Object) const
{
	const FEntries* Entries = EntriesByObject.Find(Object);
	return Entries ? Entries->Num() : 0;
}

FString FLatentActionManager::GetDescription(const UObject* Object, int32 UUID) const
{
	return FString::JoinBy(FindActions(Object, UUID), TEXT("\n"),
		[](const FPendingLatentAction* Action) { return Action->GetDescription(); });
}

void FLatentActionManager::ProcessLatentActions(UObject* Object, float DeltaTime)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	FEntries Due;
	if (Object)
	{
		Due = EntriesByObject.FindRef(Object);
	}
	else
	{
		bInFrame = false;
		for (const auto& Pair : EntriesByObject)
		{
			Due.Append(Pair.Value);
		}
	}

	FLatentResponse Response(DeltaTime);
	for (const TSharedRef<FEntry>& Entry : Due)
	{
		if (Entry->bRemoved || std::exchange(Entry->bHadItsTurn, bInFrame))
		{
			continue;
		}
		if (!Entry->Object.ResolveObjectPtr())
		{
			Remove(Entry);
			Entry->Action->NotifyObjectDestroyed();
			continue;
		}
		Entry->Action->UpdateOperation(Response.DoneIf(false));
		if (Response.bRemoveAction)
		{
			Remove(Entry);
		}
	}

	// Only now, so that a callback can start an action with the number of the one that has just finished.
	for (const FLatentResponse::FLink& Link : Response.Links)
	{
		ZConstruct::Detail::RunLatentCallback(Link.Target.Get(), Link.Function, Link.Linkage);
	}
}
