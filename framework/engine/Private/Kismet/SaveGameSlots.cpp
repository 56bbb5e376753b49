#include "Kismet/GameplayStatics.h"

#include "Engine/LoadQueue.h"
#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Serialization/ObjectGraph.h"

DEFINE_LOG_CATEGORY_STATIC(LogSaveGame, Log, All);

// A player's progress must not change because a default did.
static constexpr FSaveOptions SaveGameOptions{.Format = ESaveFormat::Binary, .bSaveDefaults = true};

static bool Succeeded(const FStatus& Status)
{
	UE_CLOG(!Status, LogSaveGame, Error, TEXT("%s"), *Status.GetError());
	return Status.IsOk();
}

/** Empty, with a logged reason, for a name that would lead out of the folder of saves. */
static FString PathOfSlot(const FString& SlotName)
{
	TArray<FString> Parts;
	SlotName.ParseIntoArray(Parts, TEXT("/"), false);
	if (Parts.IsEmpty() || Parts.Contains(TEXT("..")) || Parts.Contains(TEXT("")) || SlotName.Contains(TEXT("\\")))
	{
		UE_LOG(LogSaveGame, Error,
			TEXT("'%s' is no slot name: it must be a name, or a path within the folder of saves."), *SlotName);
		return {};
	}
	return FPaths::ProjectSavedDir() + TEXT("SaveGames/") + SlotName + TEXT(".sav");
}

USaveGame* UGameplayStatics::CreateSaveGameObject(TSubclassOf<USaveGame> SaveGameClass)
{
	const bool bConcrete = SaveGameClass && !SaveGameClass->HasAnyClassFlags(CLASS_Abstract);
	UE_CLOG(
		!bConcrete, LogSaveGame, Error, TEXT("%s is no concrete subclass of SaveGame."), *GetNameSafe(SaveGameClass));
	return bConcrete ? NewObject<USaveGame>(GetTransientPackage(), SaveGameClass) : nullptr;
}

bool UGameplayStatics::SaveGameToMemory(USaveGame* SaveGameObject, TArray<uint8>& OutSaveData)
{
	TResult<TArray<uint8>> Bytes = SaveGameObject ? SaveGraphToBytes(SaveGameObject, SaveGameOptions)
												  : FStatus::Error(TEXT("The game to save is null."));
	if (Bytes)
	{
		OutSaveData = MoveTemp(*Bytes);
	}
	return Succeeded(Bytes.GetStatus());
}

USaveGame* UGameplayStatics::LoadGameFromMemory(const TArray<uint8>& SaveData)
{
	const TResult<USaveGame*> Loaded = LoadGraphFromBytes<USaveGame>(SaveData);
	return Succeeded(Loaded.GetStatus()) ? *Loaded : nullptr;
}

bool UGameplayStatics::SaveGameToSlot(USaveGame* SaveGameObject, const FString& SlotName, int32 UserIndex)
{
	TArray<uint8> Bytes;
	return SaveGameToMemory(SaveGameObject, Bytes) && SaveDataToSlot(Bytes, SlotName, UserIndex);
}

bool UGameplayStatics::SaveDataToSlot(const TArray<uint8>& SaveData, const FString& SlotName, int32 /*UserIndex*/)
{
	const FString Path = PathOfSlot(SlotName);
	return !Path.IsEmpty() && Succeeded(FFileHelper::SaveAtomically(Path, SaveData));
}

bool UGameplayStatics::LoadDataFromSlot(TArray<uint8>& OutSaveData, const FString& SlotName, int32 UserIndex)
{
	return DoesSaveGameExist(SlotName, UserIndex) && FFileHelper::LoadFileToArray(OutSaveData, *PathOfSlot(SlotName));
}

void UGameplayStatics::AsyncSaveGameToSlot(
	USaveGame* SaveGameObject, const FString& SlotName, int32 UserIndex, const FAsyncSaveGameToSlotDelegate& OnSaved)
{
	const bool bSaved = SaveGameToSlot(SaveGameObject, SlotName, UserIndex);
	ZConstruct::Detail::QueueLoad([=] { OnSaved.ExecuteIfBound(SlotName, UserIndex, bSaved); });
}

void UGameplayStatics::AsyncLoadGameFromSlot(
	const FString& SlotName, int32 UserIndex, const FAsyncLoadGameFromSlotDelegate& OnLoaded)
{
	ZConstruct::Detail::QueueLoad(
		[=] { OnLoaded.ExecuteIfBound(SlotName, UserIndex, LoadGameFromSlot(SlotName, UserIndex)); });
}

USaveGame* UGameplayStatics::LoadGameFromSlot(const FString& SlotName, int32 UserIndex)
{
	if (!DoesSaveGameExist(SlotName, UserIndex))
	{
		return nullptr;
	}
	const TResult<USaveGame*> Loaded = LoadGraphFromFile<USaveGame>(PathOfSlot(SlotName));
	return Succeeded(Loaded.GetStatus()) ? *Loaded : nullptr;
}

bool UGameplayStatics::DoesSaveGameExist(const FString& SlotName, int32 /*UserIndex*/)
{
	const FString Path = PathOfSlot(SlotName);
	return !Path.IsEmpty() && FPaths::FileExists(Path);
}

bool UGameplayStatics::DeleteGameInSlot(const FString& SlotName, int32 UserIndex)
{
	return DoesSaveGameExist(SlotName, UserIndex) && IFileManager::Get().Delete(*PathOfSlot(SlotName));
}
