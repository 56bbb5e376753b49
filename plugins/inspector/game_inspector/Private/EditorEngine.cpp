#include "Editor/EditorEngine.h"

#include "GameMapsSettings.h"
#include "Misc/CommandLine.h"
#include "Misc/PackageName.h"
#include "UObject/GCScopeLock.h"
#include "UObject/LoadPackage.h"
#include "UObject/SavePackage.h"

void UEditorEngine::Start()
{
	const FString* Given =
		FCommandLine::GetArguments().FindByPredicate([](const FString& It) { return !It.StartsWith("-"); });
	const TCHAR* const Text = Given ? **Given : "";
	const FURL Defaults(*("?" + GetDefault<UGameMapsSettings>()->LocalMapOptions));
	PlayURL = FURL(&Defaults, Text, FURL(Text).Map.IsEmpty() ? TRAVEL_Relative : TRAVEL_Absolute);
	EditorContext = &CreateNewWorldContext(EWorldType::Editor);

	// What reads as a server's address is looked for as a map. The engine loop hears of a failure by itself.
	(void)OpenMap(PlayURL.Valid && PlayURL.IsLocalInternal() ? PlayURL.Map : FString(Text));
}

UWorld* UEditorEngine::GetEditorWorld() const
{
	return EditorContext && !GetWorldContexts().IsEmpty() ? EditorContext->World() : nullptr;
}

FString UEditorEngine::GetMapPath() const
{
	const FString Name = GetEditorWorld() ? GetEditorWorld()->GetPackage()->GetName() : FString();
	return Name.StartsWith("/Temp/") ? FString() : Name;
}

FStatus UEditorEngine::CheckIsNotPlaying() const
{
	return PlayInstance ? FStatus::Error("Stop playing first.") : FStatus::Ok();
}

void UEditorEngine::GiveUpMapName(UPackage* Package)
{
	if (Package && !Package->GetName().StartsWith("/Temp/"))
	{
		Package->Rename(*MakeUniqueObjectName(nullptr, UPackage::StaticClass(), "/Temp/Closed").ToString());
	}
}

FStatus UEditorEngine::OpenMap(const FString& Name)
{
	FURL URL;
	URL.Map = Name;
	FString Error = CheckIsNotPlaying().GetError();
	if (Error.IsEmpty())
	{
		Browse(*EditorContext, URL, Error);
	}
	return Error.IsEmpty() ? FStatus::Ok() : FStatus::Error(Error);
}

static TResult<UWorld*> LoadWorldForEditing(const FString& Path)
{
	if (Path == "/Engine/Maps/Entry")
	{
		const FName Name = MakeUniqueObjectName(nullptr, UPackage::StaticClass(), "/Temp/Untitled");
		return NewObject<UWorld>(CreatePackage(*Name.ToString()), "Untitled", RF_Public);
	}
	const TResult<UPackage*> Package = TryLoadPackage(Path);
	UWorld* World = Package ? UWorld::FindWorldInPackage(*Package) : nullptr;
	if (!World)
	{
		return Package ? FStatus::Error(Path + " is no map: it has no object of the class World") : Package.GetStatus();
	}
	return World;
}

FStatus UEditorEngine::LoadMap(FWorldContext& Context, const FURL& URL, bool bSeamless)
{
	if (&Context != EditorContext)
	{
		return Super::LoadMap(Context, URL, bSeamless);
	}
	{
		// What is in memory under the map's name may have been changed, so the file is read afresh.
		const FGCScopeGuard Guard;
		UPackage* Loaded = FindObject<UPackage>(nullptr, URL.Map);
		Loaded = Loaded && UWorld::FindWorldInPackage(Loaded) ? Loaded : nullptr;
		GiveUpMapName(Loaded);
		const TResult<UWorld*> World = LoadWorldForEditing(URL.Map);
		if (!World)
		{
			if (Loaded)
			{
				GiveUpMapName(FindObject<UPackage>(nullptr, URL.Map));
				Loaded->Rename(*URL.Map);
			}
			return World.GetStatus();
		}
		if (UWorld* Old = Context.World())
		{
			Old->DestroyWorld();
			GiveUpMapName(Old->GetPackage());
			Old->MarkObjectsPendingKill();
		}
		World->WorldType = EWorldType::Editor;
		World->bDebugPauseExecution = true;
		Context.LastURL = URL;
		Context.SetCurrentWorld(*World);
		World->InitWorld();
		World->UpdateWorldComponents();
		bHasUnsavedChanges = false;
	}
	CollectGarbage(RF_NoFlags);
	return {};
}

static FStatus CheckNewMapPath(const FString& Path)
{
	if (FText Reason; !FPackageName::IsValidLongPackageName(Path, false, &Reason))
	{
		return FStatus::Error("A map's path reads as /Game/Maps/Arena. " + Reason.ToString());
	}
	return FPackageName::DoesPackageExist(Path) || FindObject<UPackage>(nullptr, Path)
		? FStatus::Error(Path + " exists already. Choose another name.")
		: FStatus::Ok();
}

FStatus UEditorEngine::SaveMap(const FString& Path)
{
	UWorld* World = GetEditorWorld();
	UPackage* Package = World->GetPackage();
	const FString OldPath = Package->GetName();
	const FString OldName = World->GetName();
	const bool bIsNew = GetMapPath().IsEmpty() || (!Path.IsEmpty() && Path != OldPath);
	FStatus Status = CheckIsNotPlaying();
	Status = Status && bIsNew ? CheckNewMapPath(Path) : Status;
	if (!Status)
	{
		return Status;
	}
	if (bIsNew)
	{
		Package->Rename(*Path);
		World->Rename(*FPackageName::GetShortName(Path));
	}
	Status = SavePackage(Package,
		bIsNew ? FPackageName::LongPackageNameToFilename(Path, FPackageName::GetTextAssetPackageExtension())
			   : FString());
	if (!Status && bIsNew)
	{
		Package->Rename(*OldPath);
		World->Rename(*OldName);
	}
	bHasUnsavedChanges &= !Status;
	return Status;
}
