#include "ObjectConstruction.h"

#include "ConfigHooks.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/Package.h"
#include "UObject/UnrealType.h"

using namespace ZConstruct::Detail;

constinit EObjectSystemState ZConstruct::Detail::GObjectSystemState = EObjectSystemState::Stopped;

static FObjectInitializer* GInnermostInitializer = nullptr;

FObjectInitializer& FObjectInitializer::Get()
{
	if (UNLIKELY(!IsInGameThread() || !GInnermostInitializer))
	{
		FatalError("No object is under construction. Create objects with NewObject, never on the stack, as a member or "
				   "with new; and use FObjectInitializer only in a constructor.");
	}
	return *GInnermostInitializer;
}

UObjectBase::UObjectBase()
{
	const FObjectInitializer& Initializer = FObjectInitializer::Get();
	if (UNLIKELY(static_cast<void*>(Initializer.Object) != this))
	{
		FatalError("The constructor of %s made an object on the stack or as a member. Hold a pointer, and create the "
				   "object with CreateDefaultSubobject or NewObject.",
			*GetNameSafe(Initializer.Class));
	}
	ClassPrivate = Initializer.Class;
	OuterPrivate = Initializer.Outer;
	NameBits = __builtin_bit_cast(uint64, Initializer.Name);
	FlagWord = Initializer.Flags;
	SlotIndex = 0;
	if (NameBits != 0 || OuterPrivate != GObjectTable.TransientPackage)
	{
		GObjectTable.List(Initializer.Object);
	}
}

// Defined here so that all classes share one copy, which NewObject can recognize and skip.
void UObject::PostInitProperties() {}

UObject* FObjectAccess::RunConstructor(
	void* Cell, UClass::ClassConstructorType Constructor, const FConstruction& What) noexcept
{
	FObjectInitializer Initializer;
	Initializer.Object = static_cast<UObject*>(Cell);
	Initializer.Class = What.Class;
	Initializer.Outer = What.Outer;
	Initializer.Archetype = What.Archetype;
	Initializer.Name = What.Name;
	Initializer.Flags = What.Flags;
	Initializer.Enclosing = GInnermostInitializer;

	GInnermostInitializer = &Initializer;
	Constructor(Initializer);
	GInnermostInitializer = Initializer.Enclosing;
	return Initializer.Object;
}

namespace ZConstruct::Detail
{
const FObjectInitializer* FindInnermostInitializer()
{
	return GInnermostInitializer;
}

// Inlined into NewObject, where copying a FConstruction that was only just written would stall the processor.
static FORCEINLINE UObject* AllocateAndConstructInline(const FObjectAccess::FConstruction& What)
{
	FObjectAccess::FConstruction Actual = What;
	Actual.Flags = (What.Flags & ~RF_MarkAsRootSet) | RF_NeedInitialization;
	if (What.Class->HasAnyClassFlags(CLASS_Transient) && !(What.Flags & (RF_ClassDefaultObject | RF_ArchetypeObject)))
	{
		Actual.Flags |= RF_Transient;
	}

	void* Cell = GObjectHeap.Allocate(What.Class->GetStructureSize());
	UObject* Object = FObjectAccess::RunConstructor(Cell, What.Class->ClassConstructor, Actual);
	for (const FProperty* Property : FObjectAccess::GetRuntimeProperties(What.Class))
	{
		Property->InitializeValue_InContainer(Object);
	}
	if (What.Flags & RF_MarkAsRootSet)
	{
		Object->AddToRoot();
	}
	return Object;
}

UObject* AllocateAndConstruct(const FObjectAccess::FConstruction& What)
{
	return AllocateAndConstructInline(What);
}

void FinishInitialization(UObject* Object)
{
	if (UNLIKELY(Object->GetClass()->HasAnyClassFlags(CLASS_PerObjectConfig))
		&& !Object->HasAnyFlags(RF_ClassDefaultObject))
	{
		LoadPerObjectConfig(Object);
	}
	Object->PostInitProperties();
	Object->ClearFlags(RF_NeedInitialization);
}

[[noreturn]] static void CannotCreate(const UClass* Class, const FString& Reason)
{
	FatalError("Cannot create a %s: %s.", *Class->GetName(), *Reason);
}

static FORCEINLINE void CheckCanCreate(const UClass* Class, const UObject* Outer, EObjectFlags Flags)
{
	if (UNLIKELY(GObjectSystemState != EObjectSystemState::Running || !IsInGameThread()))
	{
		RequireObjectSystem("Creating an object", "NewObject");
		CannotCreate(Class,
			GObjectSystemState == EObjectSystemState::Marking
				? TEXT("the collector is marking. AddReferencedObjects must only report what exists")
				: TEXT("an object's destructor is running. Do this in BeginDestroy instead"));
	}
	if (UNLIKELY(Class->HasAnyClassFlags(CLASS_Abstract))
		&& (!(Flags & RF_ArchetypeObject) || !Class->ClassConstructor))
	{
		CannotCreate(Class, TEXT("the class is abstract. Create one of its subclasses"));
	}
	if (UNLIKELY(Class->ClassWithin != UObject::Z_Class) && !(Outer && Outer->IsA(Class->ClassWithin)))
	{
		CannotCreate(Class,
			FString::Printf(TEXT("it is declared Within=%s, but its outer is %s"), *Class->ClassWithin->GetName(),
				*GetFullNameSafe(Outer)));
	}
}

// Unreal would build the new object over the old one, under every pointer to it. Here the old one steps aside.
static void FreeName(const UClass* Class, const UObject* Outer, FName Name)
{
	UObject* Holder = GObjectTable.Find(Outer, Name);
	if (!Holder)
	{
		return;
	}
	if (!Holder->IsGarbage())
	{
		if (Holder->GetClass() != Class || Holder->IsNative() || Holder->IsDefaultSubobject()
			|| Holder->HasAnyFlags(RF_ClassDefaultObject))
		{
			CannotCreate(Class,
				FString::Printf(
					TEXT("%s has that name. Choose another, or use MakeUniqueObjectName"), *Holder->GetFullName()));
		}
		UE_LOG(
			LogObject, Warning, TEXT("A new object takes the name of %s, which gets another."), *Holder->GetFullName());
	}
	Holder->UObject::Rename();
}

static FORCEINLINE UObject* ConstructFromTemplate(const FObjectAccess::FConstruction& What, bool bCopyTransients)
{
	// Only a class default object under construction is handed out before it is finished.
	if (UNLIKELY(!What.Class->GetDefaultObject(false)))
	{
		CannotCreate(What.Class, TEXT("its own constructor asks for one, which would never end"));
	}
	const FCollectionBlock Block;
	UObject* Object = AllocateAndConstructInline(What);
	if (!IsNativeDefaultObject(What.Archetype) || FObjectAccess::HasDefaultSubobjects(What.Class)
		|| !FObjectAccess::GetConfigProperties(What.Class).IsEmpty())
	{
		CopyFromTemplate(Object, What.Archetype, bCopyTransients);
	}
	FinishInitialization(Object);
	return Object;
}

/** Whether NewObject has nothing to refuse, and nothing to add to what the constructor makes. */
static FORCEINLINE bool NeedsOnlyConstructor(UClass* Class)
{
	constexpr EClassFlags Telling = CLASS_Native | CLASS_Abstract | CLASS_Transient | CLASS_PerObjectConfig;
	return GObjectSystemState == EObjectSystemState::Running && IsInGameThread()
		&& (Class->ClassFlags & Telling) == CLASS_Native && Class->ClassWithin == UObject::Z_Class
		&& Class->GetDefaultObject(false) && !FObjectAccess::HasDefaultSubobjects(Class)
		&& FObjectAccess::GetConfigProperties(Class).IsEmpty();
}

// The commonest way to make an object, and the one that is measured against an allocator.
[[gnu::flatten]] UObject* CreateTransientObject(const UClass* InClass, SIZE_T Size)
{
	auto* Class = const_cast<UClass*>(InClass);
	if (UNLIKELY(!NeedsOnlyConstructor(Class)))
	{
		return CreateObject(Class, nullptr, FName(), RF_NoFlags, nullptr, false);
	}
	const FCollectionBlock Block;
	UObject* Object = FObjectAccess::RunConstructor(GObjectHeap.Allocate(Size), Class->ClassConstructor,
		{Class, GObjectTable.TransientPackage, FName(), RF_NeedInitialization, Class->GetDefaultObject(false)});
	Object->PostInitProperties();
	Object->ClearFlags(RF_NeedInitialization);
	return Object;
}

FORCENOINLINE UObject* CreateObject(const UClass* Class, UObject* Outer, FName Name, EObjectFlags Flags,
	const UObject* Template, bool bCopyTransientsFromClassDefaults)
{
	if (Class->IsChildOf(UPackage::Z_Class))
	{
		Outer = nullptr;
	}
	else if (!Outer)
	{
		Outer = GObjectTable.TransientPackage;
	}
	CheckCanCreate(Class, Outer, Flags);
	RequireReachable(Class, "instantiated");
	if (Outer)
	{
		RequireReachable(Outer, "the outer of a new object");
	}
	if (Template && !Class->IsChildOf(Template->GetClass()))
	{
		CannotCreate(
			Class, FString::Printf(TEXT("its template %s is of no class it derives from"), *Template->GetFullName()));
	}
	if (!Name.IsNone())
	{
		FreeName(Class, Outer, Name);
	}
	UObject* Defaults = Class->GetDefaultObject();
	return ConstructFromTemplate(
		{const_cast<UClass*>(Class), Outer, Name, Flags, Template ? const_cast<UObject*>(Template) : Defaults},
		bCopyTransientsFromClassDefaults);
}
}
