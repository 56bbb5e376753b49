// Usage: PROGRAM list | shared | late LIBRARY
// Of all the modules, only ConsumerShapes is named in C++. The rest are in the program for their registration alone.

#include "Modules/ModuleManager.h"
#include "Shape.h"
#include "UObject/ObjectSystem.h"
#include "UObject/Package.h"
#include "UObject/Reflection.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <thread>

static const UObject* const GMadeBeforeMain = std::getenv("CREATE_BEFORE_MAIN") ? NewObject<UShape>() : nullptr;

static void PrintClasses()
{
	for (const UClass* Class : TObjectRange<UClass>())
	{
		if (Class->GetPathName().StartsWith("/Script/Consumer"))
		{
			const UObject* Object = NewObject<UObject>(GetTransientPackage(), Class);
			std::printf("%s", *Class->GetPathName());
			for (TFieldIterator<FProperty> It(Class); It; ++It)
			{
				std::printf(" %s=%s", *It->GetName(), **GetPropertyText(Object, It->GetName()));
			}
			std::printf("\n");
		}
	}
}

static void CheckSharesTypes(const char* ClassName)
{
	const UShape* Shape = *NewObjectByClassName<UShape>(ClassName);
	check(Shape->GetShapeClassAsSeenHere() == UShape::StaticClass());
	check(Shape->GetClass()->GetSuperClass() == UShape::StaticClass());
	check(FindFProperty<FStructProperty>(Shape->GetClass(), "Size")->Struct == FShapeSize::StaticStruct());
}

static void LoadWhileLookingUp(const char* Library)
{
	const char* const Path = "/Script/ConsumerLate.Star";
	check(!FindObject<UClass>(nullptr, Path));

	std::atomic<bool> bLooking = false;
	std::thread Reader(
		[&]
		{
			const UClass* Star = nullptr;
			while (!Star)
			{
				check(FindFirstObject<UClass>("Shape") == UShape::StaticClass());
				Star = FindObject<UClass>(nullptr, Path);
				Star = Star ? Star : FindFirstObject<UClass>("Star");
				bLooking = true;
			}
			// A class that can be found is whole.
			check(Star->IsChildOf<UShape>() && Star->FindPropertyByName("Origin") && Star->FindPropertyByName("Size"));
		});
	while (!bLooking)
	{
		std::this_thread::yield();
	}
	FModuleManager::Get().LoadModulesFromFile(Library).Check();
	Reader.join();

	FModuleManager::Get().LoadModulesFromFile(Library).Check();
	check(FModuleManager::Get().IsModuleLoaded("ConsumerLate"));
	CheckSharesTypes("Star");
	std::printf("%s\n", **GetPropertyText(FindObjectChecked<UClass>(nullptr, Path)->GetDefaultObject(), "Origin"));
}

int main(int Count, char** Arguments)
{
	FObjectSystem System;
	const FString Command = Count > 1 ? Arguments[1] : "";
	if (Command == "shared")
	{
		CheckSharesTypes("Circle");
		const UClass* Circle = *FindClassByName("Circle");
		check(FindFProperty<FStructProperty>(Circle, "Hole")->Struct == FShapeSize::StaticStruct());
	}
	else if (Command == "late" && Count > 2)
	{
		LoadWhileLookingUp(Arguments[2]);
	}
	PrintClasses();
	return GMadeBeforeMain ? 1 : 0;
}
