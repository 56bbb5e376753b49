#include "UObject/Object.h"

#include "Misc/ScopeLock.h"
#include "ObjectDestruction.h"
#include "UObject/Package.h"
#include "UObject/PrimaryAssetId.h"
#include "UObject/UnrealType.h"

using namespace ZConstruct::Detail;

DEFINE_LOG_CATEGORY(LogObject);

constinit const UObject* ZConstruct::Detail::GAwaitingSuperCall = nullptr;

void ZConstruct::Detail::ReportMissingSuperCall(const UObject* Object, const char* StepName)
{
	UE_LOG(LogObject, Error, TEXT("%s::%s, or a parent's, does not call Super::%s."), *Object->GetClass()->GetName(),
		StepName, StepName);
}

void UObject::BeginDestroy()
{
	GAwaitingSuperCall = nullptr;
}

// Defined here so that all classes share one copy, which the collector can recognize and skip.
bool UObject::IsReadyForFinishDestroy()
{
	return true;
}

void UObject::FinishDestroy()
{
	GAwaitingSuperCall = nullptr;
}

bool UObject::ConditionalBeginDestroy()
{
	RequireGameThread("ConditionalBeginDestroy");
	return RouteBeginDestroy(this);
}

bool UObject::ConditionalFinishDestroy()
{
	ConditionalBeginDestroy();
	return RouteFinishDestroy(this);
}

bool UObject::CanEditChange(const FProperty* Property) const
{
	return Property && !Property->HasAnyPropertyFlags(CPF_EditConst);
}

void UObject::PostEditChange()
{
	FPropertyChangedEvent Event(nullptr);
	PostEditChangeProperty(Event);
}

bool UObject::Modify(bool bAlwaysMarkDirty)
{
	if (bAlwaysMarkDirty)
	{
		MarkPackageDirty();
	}
	return false;
}

bool UObject::IsAsset() const
{
	const UObject* Package = GetOuter();
	return IsValid(this) && HasAnyFlags(RF_Public) && !HasAnyFlags(RF_Transient | RF_ClassDefaultObject) && Package
		&& !Package->GetOuter() && Package != GetTransientPackage() && !Package->GetName().StartsWith(TEXT("/Script/"));
}

FPrimaryAssetId UObject::GetPrimaryAssetId() const
{
	return {};
}

UWorld* UObject::GetWorld() const
{
	return GetOuter() ? GetOuter()->GetWorld() : nullptr;
}

bool UObject::ImplementsInterface(const UClass* InterfaceClass) const
{
	return GetClass()->ImplementsInterface(InterfaceClass);
}

static FString WhyNotRename(const UObject* Object, const UObject* Outer, FName Name)
{
	if (Object->HasAnyFlags(RF_MarkAsNative | RF_ClassDefaultObject | RF_BeginDestroyed))
	{
		return TEXT("it is a compiled-in type, a class default object, or being destroyed");
	}
	if (Object->IsUnreachable() || (Outer && Outer->IsUnreachable()))
	{
		return TEXT("it or its new outer is being collected");
	}
	if (Outer && (Outer == Object || Outer->IsIn(Object)))
	{
		return TEXT("it would be inside itself");
	}
	if (Outer && Object->IsA<UPackage>())
	{
		return TEXT("a package has no outer");
	}
	if (const UClass* Within = Object->GetClass()->ClassWithin; Outer && !Outer->IsA(Within))
	{
		return FString::Printf(TEXT("its outer must be a %s"), *Within->GetName());
	}
	const UObject* Holder = Name.IsNone() ? nullptr : GObjectTable.Find(Outer, Name);
	if (Holder && Holder != Object && !Holder->IsGarbage())
	{
		return FString::Printf(TEXT("%s has that name"), *Holder->GetFullName());
	}
	return {};
}

bool UObject::Rename(const TCHAR* NewName, UObject* NewOuter, ERenameFlags Flags)
{
	RequireGameThread("Rename");
	UObject* const OldOuter = GetOuter();
	const FName OldName = GetFName();
	UObject* const Outer = NewOuter ? NewOuter : OldOuter;
	FName Name(NewName);
	if (const FString Reason = WhyNotRename(this, Outer, Name); !Reason.IsEmpty())
	{
		UE_CLOG(!(Flags & REN_Test), LogObject, Error, TEXT("Cannot rename %s: %s."), *GetFullName(), *Reason);
		return false;
	}
	if (Flags & REN_Test)
	{
		return true;
	}

	UObject* Holder = GObjectTable.Find(Outer, Name.IsNone() ? OldName : Name);
	bool bGenerated = false;
	if (Name.IsNone())
	{
		const bool bKeepName = !Holder && !(Flags & REN_ForceGlobalUnique);
		bGenerated = !bKeepName || FObjectAccess::GetChosenName(this).IsNone();
		Name = bKeepName ? OldName : MakeUniqueObjectName(Outer, GetClass());
	}
	else if (Holder && Holder != this)
	{
		Holder->UObject::Rename();
	}
	{
		const FScopeLock Guard(&GObjectTable.Lock);
		GObjectTable.Unlist(this);
		FObjectAccess::SetOuter(this, Outer);
		FObjectAccess::SetNameIsGenerated(this, bGenerated);
		FObjectAccess::SetName(this, Name);
		GObjectTable.List(this);
	}
	PostRename(OldOuter, OldName);
	return true;
}

UObject* UObject::GetArchetype() const
{
	if (HasAnyFlags(RF_ClassDefaultObject))
	{
		const UClass* Parent = GetClass()->GetSuperClass();
		while (Parent && !Parent->GetDefaultObject())
		{
			Parent = Parent->GetSuperClass();
		}
		return Parent ? Parent->GetDefaultObject() : nullptr;
	}

	const FName Name = FObjectAccess::GetNameIfAny(this);
	if (const UObject* Outer = GetOuter(); Outer && Outer->GetOuter() && !Name.IsNone())
	{
		const UObject* OuterArchetype = Outer->GetArchetype();
		UObject* Namesake = OuterArchetype ? GObjectTable.Find(OuterArchetype, Name) : nullptr;
		if (Namesake && IsA(Namesake->GetClass()))
		{
			return Namesake;
		}
	}
	return GetClass()->GetDefaultObject();
}

UObject* UObject::GetDefaultSubobjectByName(FName Name) const
{
	UObject* Inner = GObjectTable.Find(this, Name);
	return Inner && Inner->IsDefaultSubobject() ? Inner : nullptr;
}

void UObject::GetDefaultSubobjects(TArray<UObject*>& OutSubobjects) const
{
	OutSubobjects.Reset();
	GObjectTable.GetInners(this, OutSubobjects);
	OutSubobjects.RemoveAll([](const UObject* Inner) { return !Inner->IsDefaultSubobject(); });
}
