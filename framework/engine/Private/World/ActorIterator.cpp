#include "EngineUtils.h"

FActorIterator::FActorIterator(const UWorld* InWorld, const UClass* InClass)
	: World(InWorld)
	, Class(InClass)
{
	if (UWorld* Iterated = World.Get(true))
	{
		++Iterated->NumActorLoops;
		++*this;
	}
}

FActorIterator::~FActorIterator()
{
	if (UWorld* Iterated = World.Get(true))
	{
		--Iterated->NumActorLoops;
	}
}

void FActorIterator::operator++()
{
	const UWorld* Iterated = World.Get(true);
	for (; Iterated && LevelIndex < Iterated->GetNumLevels(); ++LevelIndex, NextIndex = 0)
	{
		const ULevel* Level = Iterated->GetLevel(LevelIndex);
		while (Level && NextIndex < Level->Actors.Num())
		{
			Current = Level->Actors[NextIndex++];
			if (IsValid(Current) && Current->IsA(Class) && !Current->IsActorBeingDestroyed())
			{
				return;
			}
		}
	}
	Current = nullptr;
}
