#include "UObject/UObjectBaseUtility.h"

#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "UObject/Package.h"

using namespace ZConstruct::Detail;

TSet<UObject*>& ZConstruct::Detail::GetRootSet()
{
	// Never destroyed, so that a static FObjectSystem may outlive any other static.
	static auto* const Roots = new TSet<UObject*>();
	return *Roots;
}

static UObject* AsUObject(const UObjectBase* Object)
{
	return static_cast<UObject*>(const_cast<UObjectBase*>(Object));
}

FName UObjectBase::AssignName() const
{
	return GObjectTable.AssignName(AsUObject(this));
}

uint32 UObjectBase::GetUniqueID() const
{
	return static_cast<uint32>(GObjectHeap.GranuleOf(this));
}

bool ZConstruct::Detail::IsObjectAddress(const void* Address)
{
	return GObjectHeap.IsLive(Address);
}

void UObjectBaseUtility::AddToRoot()
{
	RequireGameThread("AddToRoot");
	RequireReachable(this, "rooted");
	ChangeFlags(Internal_RootSet, 0);
	GetRootSet().Add(AsUObject(this));
}

void UObjectBaseUtility::RemoveFromRoot()
{
	RequireGameThread("RemoveFromRoot");
	ChangeFlags(0, Internal_RootSet);
	GetRootSet().Remove(AsUObject(this));
}

void UObjectBaseUtility::MarkAsGarbage()
{
	RequireGameThread("MarkAsGarbage");
	if (IsRooted())
	{
		FatalError("%s is rooted, so it cannot be marked as garbage. Call RemoveFromRoot first.", *GetFullName());
	}
	ChangeFlags(Internal_Garbage, 0);
	GObjectHeap.SetGarbage(this, true);
}

void UObjectBaseUtility::ClearGarbage()
{
	RequireGameThread("ClearGarbage");
	ChangeFlags(0, Internal_Garbage);
	GObjectHeap.SetGarbage(this, false);
}

bool UObjectBaseUtility::IsUnreachable() const
{
	return GObjectHeap.IsUnreachable(this);
}

FString UObjectBaseUtility::GetPathName(const UObject* StopOuter) const
{
	if (this == StopOuter)
	{
		return TEXT("None");
	}
	TArray<const UObject*> Chain;
	for (const UObject* Object = AsUObject(this); Object && Object != StopOuter; Object = Object->GetOuter())
	{
		Chain.Add(Object);
	}

	FString Path;
	for (int32 Index = Chain.Num() - 1; Index >= 0; --Index)
	{
		Chain[Index]->GetFName().AppendString(Path);
		if (Index > 0)
		{
			const UObject* Outer = Chain[Index]->GetOuter();
			Path.AppendChar(Outer && !Outer->GetOuter() ? ':' : '.');
		}
	}
	return Path;
}

FString UObjectBaseUtility::GetFullName(const UObject* StopOuter) const
{
	return GetClass()->GetName() + TEXT(" ") + GetPathName(StopOuter);
}

UPackage* UObjectBaseUtility::GetPackage() const
{
	UObject* Object = AsUObject(this);
	while (Object->GetOuter())
	{
		Object = Object->GetOuter();
	}
	return static_cast<UPackage*>(Object);
}

bool UObjectBaseUtility::MarkPackageDirty() const
{
	if (UPackage* Package = GetPackage(); Package != GetTransientPackage() && !IsTemplate(RF_Transient))
	{
		Package->SetDirtyFlag(true);
	}
	return true;
}

UObject* UObjectBaseUtility::GetOutermostObject() const
{
	UObject* Object = AsUObject(this);
	while (Object->GetOuter() && Object->GetOuter()->GetOuter())
	{
		Object = Object->GetOuter();
	}
	return Object;
}

UObject* UObjectBaseUtility::GetTypedOuter(const UClass* Class) const
{
	UObject* Outer = GetOuter();
	while (Outer && !Outer->IsA(Class))
	{
		Outer = Outer->GetOuter();
	}
	return Outer;
}

bool UObjectBaseUtility::IsIn(const UObject* SomeOuter) const
{
	const UObject* Outer = GetOuter();
	while (Outer && Outer != SomeOuter)
	{
		Outer = Outer->GetOuter();
	}
	return Outer == SomeOuter;
}

bool UObjectBaseUtility::IsInA(const UClass* Class) const
{
	return IsA(Class) || GetTypedOuter(Class);
}

bool UObjectBaseUtility::IsTemplate(EObjectFlags TemplateFlags) const
{
	const UObject* Object = AsUObject(this);
	while (Object && !Object->HasAnyFlags(TemplateFlags))
	{
		Object = Object->GetOuter();
	}
	return Object != nullptr;
}

void* UObjectBaseUtility::GetInterfaceAddress(const UClass* InterfaceClass)
{
	for (const UClass* Class = GetClass(); Class; Class = Class->GetSuperClass())
	{
		for (const FImplementedInterface& Interface : Class->Interfaces)
		{
			if (Interface.Class == InterfaceClass && Interface.Cast)
			{
				return Interface.Cast(AsUObject(this));
			}
		}
	}
	return nullptr;
}

FString GetNameSafe(const UObjectBaseUtility* Object)
{
	return GetFNameSafe(Object).ToString();
}

FString GetPathNameSafe(const UObjectBaseUtility* Object)
{
	return Object ? Object->GetPathName() : FString(TEXT("None"));
}

FString GetFullNameSafe(const UObjectBaseUtility* Object)
{
	return Object ? Object->GetFullName() : FString(TEXT("None"));
}

FName GetFNameSafe(const UObjectBaseUtility* Object)
{
	return Object ? Object->GetFName() : FName();
}
