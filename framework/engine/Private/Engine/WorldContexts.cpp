#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "EngineLogs.h"
#include "UObject/CollectionBlock.h"

void FWorldContext::SetCurrentWorld(UWorld* NewWorld)
{
	GWorld = GWorld == CurrentWorld || !GWorld ? NewWorld : GWorld;
	CurrentWorld = NewWorld;
}

FWorldContext& UEngine::CreateNewWorldContext(EWorldType::Type WorldType)
{
	WorldContexts.Add(new FWorldContext());
	WorldContexts.Last().WorldType = WorldType;
	return WorldContexts.Last();
}

void UEngine::DestroyWorldContext(UWorld* World)
{
	if (FWorldContext* Context = GetWorldContextFromWorld(World))
	{
		IsInCallback() ? void(Context->bPendingDestroy = true) : EndWorldContext(*Context);
	}
}

void UEngine::EndWorldContext(FWorldContext& Context)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	CancelPending(Context);
	UWorld* World = Context.World();
	if (World)
	{
		World->EndPlay(EEndPlayReason::Quit);
	}
	if (Context.OwningGameInstance)
	{
		Context.OwningGameInstance->Shutdown();
	}
	if (World)
	{
		World->DestroyWorld();
	}
	Context.SetCurrentWorld(nullptr);
	for (int32 Index = WorldContexts.Num() - 1; Index >= 0; --Index)
	{
		GWorld = GWorld ? GWorld : WorldContexts[Index].World();
		if (&WorldContexts[Index] == &Context)
		{
			WorldContexts.RemoveAt(Index);
		}
	}
}

FWorldContext* UEngine::GetWorldContextFromWorld(const UWorld* World)
{
	for (FWorldContext& Context : WorldContexts)
	{
		if (World && Context.World() == World)
		{
			return &Context;
		}
	}
	return nullptr;
}

FWorldContext* UEngine::GetWorldContextFromGameInstance(const UGameInstance* GameInstance)
{
	for (FWorldContext& Context : WorldContexts)
	{
		if (GameInstance && Context.OwningGameInstance == GameInstance)
		{
			return &Context;
		}
	}
	return nullptr;
}

UWorld* UEngine::GetWorldFromContextObject(const UObject* Object, EGetWorldErrorMode ErrorMode) const
{
	UWorld* World = Object ? Object->GetWorld() : nullptr;
	checkf(World || ErrorMode != EGetWorldErrorMode::Assert, "%s has no world", *GetNameSafe(Object));
	UE_CLOG(!World && ErrorMode == EGetWorldErrorMode::LogAndReturnNull, LogEngine, Warning, TEXT("%s has no world."),
		*GetNameSafe(Object));
	return World;
}

APlayerController* UEngine::GetFirstLocalPlayerController(const UWorld* World) const
{
	return World && World->GetGameInstance() ? World->GetGameInstance()->GetFirstLocalPlayerController(World) : nullptr;
}

FWorldContext& UEngine::GetWorldContextFromWorldChecked(const UWorld* World)
{
	FWorldContext* Context = GetWorldContextFromWorld(World);
	checkf(Context, "The engine has no context for %s. Make one with CreateNewWorldContext", *GetPathNameSafe(World));
	return *Context;
}

ULocalPlayer* UEngine::GetFirstGamePlayer(const UWorld* World) const
{
	return World && World->GetGameInstance() ? World->GetGameInstance()->GetFirstGamePlayer() : nullptr;
}
