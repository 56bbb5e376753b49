#pragma once

#include "Engine/World.h"

/**
 * Visits a world's actors of one class, level by level. The loop may spawn, destroy and collect; new actors are
 * visited.
 */
class ENGINE_API FActorIterator
{
public:
	UE_NONCOPYABLE(FActorIterator)
	explicit FActorIterator(const UWorld* InWorld, const UClass* InClass = AActor::StaticClass());
	~FActorIterator();

	explicit operator bool() const { return Current != nullptr; }
	bool operator==(std::nullptr_t) const { return !Current; }
	AActor* operator*() const { return Current; }
	AActor* operator->() const { return Current; }
	void operator++();

private:
	TWeakObjectPtr<UWorld> World;
	const UClass* Class;
	AActor* Current = nullptr;
	int32 LevelIndex = 0;
	int32 NextIndex = 0;
};

/** for (TActorIterator<AEnemy> It(GetWorld()); It; ++It) */
template <class T>
class TActorIterator : public FActorIterator
{
public:
	explicit TActorIterator(const UWorld* InWorld, TSubclassOf<T> InClass = T::StaticClass())
		: FActorIterator(InWorld, InClass)
	{
	}

	T* operator*() const { return static_cast<T*>(FActorIterator::operator*()); }
	T* operator->() const { return **this; }
};

/** for (AEnemy* Enemy : TActorRange<AEnemy>(GetWorld())) */
template <class T>
class TActorRange
{
public:
	explicit TActorRange(const UWorld* InWorld, TSubclassOf<T> InClass = T::StaticClass())
		: World(InWorld)
		, Class(InClass)
	{
	}

	TActorIterator<T> begin() const { return TActorIterator<T>(World, Class); }
	std::nullptr_t end() const { return nullptr; }

private:
	const UWorld* World;
	TSubclassOf<T> Class;
};

using FActorRange = TActorRange<AActor>;

namespace EngineUtils
{
/** What FindOrLoadAssetsByPath collects. */
enum EAssetToLoadType
{
	ATL_Regular,
	/** The classes that class assets make. */
	ATL_Class,
};

/**
 * Adds the assets in and below a folder such as "/Game/Quests", in order of path, loading those that are not in memory.
 * A file that cannot be loaded is logged and passed over. False if nothing was found.
 */
ENGINE_API bool FindOrLoadAssetsByPath(const FString& Path, TArray<UObject*>& OutAssets, EAssetToLoadType Type);
}

/** Two bytes in an archive that say what a Serialize function left out. Making one saves or loads them. */
class FStripDataFlags
{
public:
	enum class EStrippedData : uint8
	{
		None = 0,
		EditorOnly = 1,
		AudioVisual = 2,
	};

	/** Saves that only what ClassFlags name is left out. */
	explicit FStripDataFlags(FArchive& Archive, uint8 InClassFlags = 0)
		: ClassFlags(InClassFlags)
	{
		Archive << GlobalFlags << ClassFlags;
	}

	bool IsEditorDataStripped() const { return (GlobalFlags & uint8(EStrippedData::EditorOnly)) != 0; }
	bool IsAudioVisualDataStripped() const { return (GlobalFlags & uint8(EStrippedData::AudioVisual)) != 0; }
	bool IsClassDataStripped(uint8 Flags) const { return (ClassFlags & Flags) != 0; }

private:
	uint8 GlobalFlags = 0;
	uint8 ClassFlags;
};
