// Each of these is spelt in a way that only Unreal's build finds.
#include "../public/trees/FruitTree.h"
#include "FruitTree.h"
#include "GameFramework\PlayerStart.h"
#include "Runtime/Engine/Classes/Kismet/GameplayStatics.h"
#include "engine/world.h"

#include <almanac.h>

#if WITH_EDITOR
#include "Editor.h"
#endif
#if WITH_GAMEPLAY_DEBUGGER
#include "GameplayDebugger.h"
#endif

void AFruitTree::BeginPlay()
{
	Super::BeginPlay();
	// clang-format off
	check(Yield > 0)
	checkf(Patch.Richness > 0, TEXT("These two have no semicolon"))
		// clang-format on
		const int64 Wide = Yield * Patch.Richness;
	const int32 Crop{Wide};
	GetWorldTimerManager().SetTimer(Season, [this, Crop] { Fruit += Crop; }, SecondsInASeason, true);
}

#ifndef PART_OF_OUR_BUILD
static_assert(!WITH_EDITORONLY_DATA, "a plugin is built as for a game, where the types of the editor do not exist");
#endif
