#include "UObject/Class.h"

#include "ConfigHooks.h"
#include "ObjectConstruction.h"
#include "UObject/CollectionBlock.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/UnrealType.h"

using namespace ZConstruct::Detail;

UClass::~UClass() = default;

const TCHAR* UClass::GetPrefixCPP() const
{
	const UClass* Native = this;
	while (Native && !Native->CppName)
	{
		Native = Native->GetSuperClass();
	}
	const FStringView Qualified = Native ? Native->CppName : "";
	int32 Colon = INDEX_NONE;
	Qualified.FindLastChar(':', Colon);
	return Qualified.RightChop(Colon + 1).StartsWith('A') ? TEXT("A") : TEXT("U");
}

bool UClass::ImplementsInterface(const UClass* Interface) const
{
	if (!Interface || !Interface->HasAnyClassFlags(CLASS_Interface))
	{
		return false;
	}
	for (const UClass* Class = this; Class; Class = Class->GetSuperClass())
	{
		for (const FImplementedInterface& Implemented : Class->Interfaces)
		{
			if (Implemented.Class->IsChildOf(Interface))
			{
				return true;
			}
		}
	}
	return false;
}

FName UClass::GetDefaultObjectName() const
{
	FString Name(TEXT("Default__"));
	GetFName().AppendString(Name);
	return FName(Name);
}

UObject* UClass::GetDefaultSubobjectByName(FName Name) const
{
	const UObject* Defaults = GetDefaultObject();
	return Defaults ? Defaults->GetDefaultSubobjectByName(Name) : nullptr;
}

UFunction* UClass::FindFunctionByName(FName Name, EIncludeSuperFlag::Type Include) const
{
	auto* Function = static_cast<UFunction*>(FunctionLookup.Find(Name));
	return Include == EIncludeSuperFlag::IncludeSuper || (Function && Function->GetOuter() == this) ? Function
																									: nullptr;
}

UClass* UClass::FindCommonBase(UClass* A, UClass* B)
{
	while (A && B && !B->IsChildOf(A))
	{
		A = A->GetSuperClass();
	}
	return B ? A : nullptr;
}

UClass* UClass::FindCommonBase(const TArray<UClass*>& Classes)
{
	UClass* Common = Classes.IsEmpty() ? nullptr : Classes[0];
	for (UClass* Class : Classes)
	{
		Common = FindCommonBase(Common, Class);
	}
	return Common;
}

void UClass::GetDefaultObjectSubobjects(TArray<UObject*>& OutSubobjects) const
{
	OutSubobjects.Reset();
	if (const UObject* Defaults = GetDefaultObject())
	{
		Defaults->GetDefaultSubobjects(OutSubobjects);
	}
}

bool UClass::HasProperty(const FProperty* Property) const
{
	return Property && IsChildOf(Property->GetOwner<UClass>());
}

void UClass::GenerateFunctionList(TArray<FName>& OutNames) const
{
	OutNames.Reset();
	for (const UField* Function = Children; Function; Function = Function->Next)
	{
		OutNames.Add(Function->GetFName());
	}
}

UField* UClass::TryFindTypeSlow(const UClass* TypeClass, const FString& PathOrName)
{
	return Cast<UField>(StaticFindFirstObject(TypeClass, PathOrName));
}

/** Nearest first: each class's own functions, then those of the interfaces it adds, then its parent's. */
template <class TVisitor>
static void ForEachFunctionOf(const UClass* Class, TVisitor&& Visit)
{
	for (; Class; Class = Class->GetSuperClass())
	{
		for (UField* Function = Class->Children; Function; Function = Function->Next)
		{
			Visit(static_cast<UFunction*>(Function));
		}
		for (const FImplementedInterface& Interface : Class->Interfaces)
		{
			ForEachFunctionOf(Interface.Class, Visit);
		}
	}
}

void UClass::Link()
{
	Super::Link();
	ConfigProperties.Reset();
	RuntimeProperties.Reset();
	for (FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		if (Property->HasAnyPropertyFlags(CPF_Config))
		{
			ConfigProperties.Add(Property);
			ClassFlags |= CLASS_Config;
		}
		if (Property->HasAnyPropertyFlags(CPF_InstancedReference | CPF_ContainsInstancedReference))
		{
			ClassFlags |= CLASS_HasInstancedReference;
		}
		if (!HasAnyClassFlags(CLASS_Native) && !Property->GetOwnerClass()->HasAnyClassFlags(CLASS_Native))
		{
			RuntimeProperties.Add(Property);
		}
	}

	ClassReps = GetSuperClass() ? GetSuperClass()->ClassReps : TArray<FRepRecord>();
	for (FField* Field = ChildProperties; Field; Field = Field->Next)
	{
		if (auto* Property = static_cast<FProperty*>(Field); Property->HasAnyPropertyFlags(CPF_Net))
		{
			Property->RepIndex = static_cast<uint16>(ClassReps.Add({Property}));
		}
	}

	for (UField* Function = Children; Function; Function = Function->Next)
	{
		static_cast<UFunction*>(Function)->StaticLink();
	}
	int32 Count = 0;
	ForEachFunctionOf(this, [&](const UFunction*) { ++Count; });
	FunctionLookup.Reset(Count);
	ForEachFunctionOf(this, [&](UFunction* Function) { FunctionLookup.Add(Function->GetFName(), Function); });
}

namespace
{
/** One class whose default object's constructor is running. */
struct FDefaultsInProgress
{
	const UClass* Class;
	const FDefaultsInProgress* Enclosing;
};

const FDefaultsInProgress* GDefaultsInProgress = nullptr;

/** What CreateDefaultObjectWith was last asked for. */
struct FDefaultsOverride
{
	const UClass* Class = nullptr;
	const TFunctionRef<void(UObject*)>* Apply = nullptr;
};

FDefaultsOverride GDefaultsOverride;

void FailIfInProgress(const UClass* Class)
{
	FString Chain = Class->GetName();
	for (const FDefaultsInProgress* Step = GDefaultsInProgress; Step; Step = Step->Enclosing)
	{
		Chain = Step->Class->GetName() + TEXT(" needs ") + Chain;
		if (Step->Class == Class)
		{
			FatalError("The class default objects depend on each other: %s. A constructor cannot create, or read the "
					   "defaults of, a class that needs its own. Move that to PostInitProperties or later.",
				*Chain);
		}
	}
}
}

UObject* UClass::CreateDefaultObject() const
{
	RequireGameThread("Creating a class default object");
	const UClass* Parent = GetSuperClass();
	UObject* ParentDefaults = Parent ? Parent->GetDefaultObject() : nullptr;
	if (ClassDefaultObject || !ClassConstructor)
	{
		return ClassDefaultObject;
	}
	if (GDefaultsInProgress)
	{
		// Its own constructor may ask for it, as in `this != GetDefault<UFoo>()`.
		const FObjectInitializer* Innermost = FindInnermostInitializer();
		if (Innermost && Innermost->GetClass() == this && Innermost->GetObj()->HasAnyFlags(RF_ClassDefaultObject))
		{
			return Innermost->GetObj();
		}
		FailIfInProgress(this);
	}

	const FCollectionBlock Block;
	const FDefaultsInProgress Step{this, GDefaultsInProgress};
	GDefaultsInProgress = &Step;
	UObject* Defaults = AllocateAndConstruct({const_cast<UClass*>(this), GetOuter(), GetDefaultObjectName(),
		RF_Public | RF_ClassDefaultObject | RF_ArchetypeObject, ParentDefaults});
	GDefaultsInProgress = Step.Enclosing;

	ClassDefaultObject = Defaults;
	if (!HasAnyClassFlags(CLASS_Native) && ParentDefaults)
	{
		CopyFromTemplate(Defaults, ParentDefaults);
	}
	if (GDefaultsOverride.Class == this)
	{
		(*GDefaultsOverride.Apply)(Defaults);
	}
	if (!ConfigProperties.IsEmpty())
	{
		LoadDefaultObjectConfig(Defaults);
	}
	FinishInitialization(Defaults);
	Defaults->PostCDOContruct();
	return Defaults;
}

void ZConstruct::Detail::CreateDefaultObjectWith(const UClass* Class, TFunctionRef<void(UObject*)> Override)
{
	const TGuardValue Guard(GDefaultsOverride, FDefaultsOverride{Class, &Override});
	Class->GetDefaultObject();
}
