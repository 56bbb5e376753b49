#include "Subsystems/SubsystemCollection.h"

#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"
#include "UObject/Package.h"
#include "UObject/UObjectHash.h"

void FSubsystemCollectionBase::Initialize(UObject* InOuter, UClass* InBaseClass)
{
	Outer = InOuter;
	BaseClass = InBaseClass;
	AddNewSubsystems();
}

TArray<UClass*> FSubsystemCollectionBase::GetClassesBelow(UClass* Class) const
{
	TArray<UClass*> Classes{Class};
	GetDerivedClasses(Class, Classes);
	Classes.RemoveAll(
		[this](const UClass* It) { return It->HasAnyClassFlags(CLASS_Abstract) || !It->IsChildOf(BaseClass); });
	Classes.Sort([](const UClass& A, const UClass& B) { return A.GetPathName() < B.GetPathName(); });
	return Classes;
}

void FSubsystemCollectionBase::AddNewSubsystems()
{
	if (IsInitialized())
	{
		InitializeDependency(BaseClass.Get());
	}
}

void FSubsystemCollectionBase::Create(UClass* Class)
{
	const USubsystem* Existing = GetSubsystem(Class);
	if (!IsInitialized() || (Existing && Existing->GetClass() == Class)
		|| !GetDefault<USubsystem>(Class)->ShouldCreateSubsystem(Outer))
	{
		return;
	}
	const FBootTraceScope Span("Subsystem", Class);
	USubsystem* Subsystem = NewObject<USubsystem>(Outer, Class);
	Subsystems.Add(Subsystem);
	Subsystem->Initialize(*this);

	// It goes after those it depends on, so that they outlast it.
	if (Subsystems.Remove(Subsystem) > 0)
	{
		Subsystems.Add(Subsystem);
	}
}

USubsystem* FSubsystemCollectionBase::InitializeDependency(TSubclassOf<USubsystem> Class)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	for (UClass* Concrete : Class ? GetClassesBelow(Class) : TArray<UClass*>())
	{
		Create(Concrete);
	}
	return GetSubsystem(Class);
}

void FSubsystemCollectionBase::RemoveSubsystemsOfModule(FName Module)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	for (TArray<USubsystem*> All = GetSubsystemArrayCopy<USubsystem>(); !All.IsEmpty();)
	{
		USubsystem* Subsystem = All.Pop();
		if (Subsystem->GetClass()->GetPackage()->GetName() == TEXT("/Script/") + Module.ToString())
		{
			Subsystem->Deinitialize();
			Subsystems.Remove(Subsystem);
		}
	}
}

void FSubsystemCollectionBase::Deinitialize()
{
	const ZConstruct::Detail::FCollectionBlock Block;
	Outer = nullptr;
	while (!Subsystems.IsEmpty())
	{
		USubsystem* Subsystem = Subsystems.Last();
		if (Subsystem)
		{
			Subsystem->Deinitialize();
		}
		Subsystems.Remove(Subsystem);
	}
}

USubsystem* FSubsystemCollectionBase::GetSubsystem(const UClass* Class) const
{
	USubsystem* OfSubclass = nullptr;
	for (USubsystem* Subsystem : Subsystems)
	{
		if (Subsystem && Subsystem->GetClass() == Class)
		{
			return Subsystem;
		}
		OfSubclass = !OfSubclass && Subsystem && Subsystem->IsA(Class) ? Subsystem : OfSubclass;
	}
	return OfSubclass;
}
