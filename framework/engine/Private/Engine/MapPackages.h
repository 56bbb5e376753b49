#pragma once

#include "Engine/World.h"
#include "Misc/Result.h"

// Playing changes a world, so each use of a map needs a fresh one. Only one package can have the map's name; any other
// is named /Temp/Copy_<number>/<the map's name>, so that UWorld::GetMapName is the same for all.
namespace ZConstruct::Detail
{
/** The package name for a path or a short name. An error if there is no such map, or several. */
TResult<FString> ResolveMapName(const FString& Name);

/** A world of that map which nothing else uses. Replaced is the world that will end before this one starts, if any. */
TResult<UWorld*> LoadFreshWorld(const FString& MapName, EWorldType::Type Type, const UWorld* Replaced = nullptr);

/** Gives the world's package the map's name, if that is free. */
void ClaimMapName(const UWorld* World, const FString& MapName);
void ReleaseMapName(const UWorld* World);
}
