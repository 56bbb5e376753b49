#include "CollectorLifetime.h"
#include "ConfigLifetime.h"
#include "ModuleRegistry.h"
#include "TypeBuilder.h"
#include "UObject/Package.h"
#include "UObject/ReferenceChainSearch.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Detail
{
/** The instances and subclasses of the package's classes, other than those that go with it. */
static TArray<UObject*> FindUsersOfClasses(UPackage* Package)
{
	TArray<UObject*> Own;
	GetPermanentObjects(Package, Own);
	TSet<UObject*> Users;
	for (UObject* Type : Own)
	{
		if (const auto* Class = Cast<UClass>(Type))
		{
			TArray<UObject*> Instances;
			GetObjectsOfClass(Class, Instances, true, RF_NoFlags);
			Users.Append(Instances);
		}
	}
	TArray<UObject*> Outside = Users.Array();
	Outside.RemoveAll([Package](const UObject* Object) { return Object->IsIn(Package); });
	Outside.Sort([](const UObject& A, const UObject& B) { return A.GetPathName() < B.GetPathName(); });
	return Outside;
}

static FStatus NameSurvivors(const TArray<UObject*>& Survivors, const FReferenceChain& Chain)
{
	constexpr int32 MaxNamed = 10;
	FString Text = "its types are still in use";
	for (int32 Index = 0; Index < FMath::Min(Survivors.Num(), MaxNamed); ++Index)
	{
		Text += (Index == 0 ? ", by " : ", ") + Survivors[Index]->GetFullName();
	}
	if (Survivors.Num() > MaxNamed)
	{
		Text += FString::Printf(" and %d more", Survivors.Num() - MaxNamed);
	}
	return FStatus::Error(Text + ". One chain of references is:\n" + Chain.ToString());
}

FStatus UnregisterModule(const FModuleTable& Module)
{
	UPackage* const Package = *Module.Slot;
	CollectGarbage(RF_NoFlags);
	const TArray<UObject*> Survivors = FindUsersOfClasses(Package);

	// Each of its types holds the package as its outer, so one search answers for all.
	ReleasePermanentPackage(Package);
	if (const FReferenceChain Chain = FindReferenceChain(Package); Chain.IsAlive())
	{
		AddPermanentPackage(Package);
		return NameSurvivors(Survivors, Chain);
	}

	// The slots stay filled meanwhile: a default object's BeginDestroy may ask for its StaticClass.
	const TArray<void**> Slots = FTypeBuilder::TakeSlotsOf(Package);
	ForgetConfigOf(Package);
	CollectGarbage(RF_NoFlags);
	for (void** Slot : Slots)
	{
		*Slot = nullptr;
	}
	ForgetUnregisteredEnums();
	return {};
}
}
