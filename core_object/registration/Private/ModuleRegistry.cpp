#include "ModuleRegistry.h"

#include "CollectorLifetime.h"
#include "ConfigLifetime.h"
#include "Misc/ScopeLock.h"
#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "ProfilingDebugging/BootTrace.h"
#include "TypeBuilder.h"
#include "TypeTable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/Package.h"
#include "UObject/TypeRegistration.h"

namespace ZConstruct::Detail
{
static constinit FModuleRegistrar* GLastCollected = nullptr;

// The modules that are in the Register and Construct phases. One that they turn out to refer to joins them.
static TArray<const FModuleTable*>* GOpenBatch = nullptr;

FModuleRegistrar::FModuleRegistrar(const FModuleTable& InTable) noexcept
	: Table(InTable)
{
	// Any thread may load a library.
	Next = __atomic_load_n(&GLastCollected, __ATOMIC_RELAXED);
	while (!__atomic_compare_exchange_n(&GLastCollected, &Next, this, true, __ATOMIC_RELEASE, __ATOMIC_RELAXED))
	{
	}
}

TArray<const FModuleTable*> GetCollectedModules()
{
	TArray<const FModuleTable*> Modules;
	for (const FModuleRegistrar* It = __atomic_load_n(&GLastCollected, __ATOMIC_ACQUIRE); It; It = It->Next)
	{
		Modules.AddUnique(&It->Table);
	}
	Modules.StableSort(
		[](const FModuleTable& A, const FModuleTable& B) { return FStringView(A.Name) < FStringView(B.Name); });
	return Modules;
}

const FModuleTable* FindCollectedModule(FName Name)
{
	const FModuleRegistrar* It = __atomic_load_n(&GLastCollected, __ATOMIC_ACQUIRE);
	while (It && Name != It->Table.Name)
	{
		It = It->Next;
	}
	return It ? &It->Table : nullptr;
}

static void CheckCanRegister(const FModuleTable& Module)
{
	if (Module.Revision != ZC_GENERATED_REVISION)
	{
		FatalError("The module %s was generated for revision %u of the runtime, but this is revision %d. Rebuild it.",
			Module.Name, Module.Revision, ZC_GENERATED_REVISION);
	}
	for (const FModuleTable* Other : GetCollectedModules())
	{
		if (Other != &Module && FStringView(Other->Name) == Module.Name)
		{
			FatalError(Other->Checksum == Module.Checksum ? "The module %s is in this program twice. A STATIC module "
															"may be linked into one binary only: make it SHARED."
														  : "Two different modules are named %s. Rename one of them.",
				Module.Name);
		}
	}
}

static void Admit(const FModuleTable& Module)
{
	if (*Module.Slot)
	{
		return;
	}
	CheckCanRegister(Module);
	const FName PackageName(TEXT("/Script/") + FString(Module.Name));
	auto* Package = Cast<UPackage>(GObjectTable.Find(nullptr, PackageName));
	FTypeBuilder::Publish(Module.Slot, Package ? Package : FTypeBuilder::NewType<UPackage>(nullptr, PackageName))
		->SetFlags(RF_MarkAsNative);
	AddPermanentPackage(*Module.Slot);
	for (const char* Name : Module.Dependencies)
	{
		if (const FModuleTable* Dependency = FindCollectedModule(Name))
		{
			Admit(*Dependency);
		}
	}
	GOpenBatch->Add(&Module);
}

static void RegisterClasses(const TArray<const FModuleTable*>& Modules)
{
	const FBootTraceScope Span("Register");
	for (const FModuleTable* Module : Modules)
	{
		for (const FClassEntry& Class : Module->Classes)
		{
			Class.Register();
		}
	}
}

static void RegisterAndConstruct(const TArray<const FModuleTable*>& Batch)
{
	const auto CallEach = [](const auto& Getters)
	{
		for (const auto Getter : Getters)
		{
			Getter();
		}
	};
	for (int32 Done = 0; Done < Batch.Num();)
	{
		const TArray<const FModuleTable*> Round(Batch.GetData() + Done, Batch.Num() - Done);
		Done = Batch.Num();
		RegisterClasses(Round);

		const FBootTraceScope Span("Construct");
		for (const FModuleTable* Module : Round)
		{
			CallEach(Module->Enums);
			CallEach(Module->Structs);
			CallEach(Module->Delegates);
		}
		for (const FModuleTable* Module : Round)
		{
			for (const FClassEntry& Class : Module->Classes)
			{
				Class.Construct();
			}
		}
	}
}

static void BindClasses(const FNewTypes& Types)
{
	const FBootTraceScope Span("Bind");
	for (UClass* Class : Types.Classes)
	{
		FTypeBuilder::Bind(Class);
	}
}

static void LinkTypes(const FNewTypes& Types)
{
	const FBootTraceScope Span("Link");
	for (UScriptStruct* Struct : Types.Structs)
	{
		Struct->StaticLink();
	}
	for (UFunction* Signature : Types.Delegates)
	{
		Signature->StaticLink();
	}
	for (UClass* Class : Types.Classes)
	{
		Class->StaticLink();
	}

	const auto AddEach = [](const auto& List)
	{
		for (UField* Type : List)
		{
			GTypeTable.Add(Type);
		}
	};
	AddEach(Types.Enums);
	AddEach(Types.Structs);
	AddEach(Types.Classes);
}

static void MakeDefaultObjects(const FNewTypes& Types)
{
	const FBootTraceScope Span("DefaultObjects");
	for (const UClass* Class : Types.Classes)
	{
		Class->GetDefaultObject();
	}
}

static void ProcessModules(TConstArrayView<const FModuleTable*> Modules)
{
	const FScopeLock Guard(&GObjectTable.Lock);
	const FCollectionBlock Block;

	TArray<const FModuleTable*> Batch;
	GOpenBatch = &Batch;
	for (const FModuleTable* Module : Modules)
	{
		Admit(*Module);
	}
	RegisterAndConstruct(Batch);
	GOpenBatch = nullptr;

	// Constructors are user code, and may bring in another module, which starts a batch of its own.
	const FNewTypes Types = MoveTemp(FTypeBuilder::GetNewTypes());
	BindClasses(Types);
	LinkTypes(Types);
	MakeDefaultObjects(Types);
	const FBootTraceScope Span("TokenStreams");
	AssembleTokenStreams(Types.Classes);
}

UPackage* ConstructPackage(const FModuleTable& Table)
{
	if (!*Table.Slot)
	{
		RequireObjectSystem("Registering a module", Table.Name);
		const FBootTraceScope Span("Types", Table.Name);
		const FModuleTable* const Modules[] = {&Table};
		GOpenBatch ? Admit(Table) : ProcessModules(Modules);
	}
	return *Table.Slot;
}

void StartTypeSystem()
{
	if (GObjectSystemState != EObjectSystemState::Stopped)
	{
		FatalError("An FObjectSystem is running already. A program has one at a time.");
	}
	SetGameThread();
	GObjectHeap.Start();
	GObjectTable.Start();
	GObjectSystemState = EObjectSystemState::Running;
	StartConfig();
	Bootstrap();
	ConstructPackage(GIntrinsicModule);
}

void StopTypeSystem()
{
	RequireGameThread("Stopping the object system");
	DestroyAllObjects();
	StopConfig();
	ForgetEnums();
	FTypeBuilder::ClearSlots();
	GTypeTable.Stop();
	GObjectTable.Stop();
	GObjectHeap.Stop();
	GObjectSystemState = EObjectSystemState::Stopped;
}
}

void ProcessNewlyLoadedUObjects(FName Module)
{
	using namespace ZConstruct::Detail;
	RequireObjectSystem("Registering a module", "ProcessNewlyLoadedUObjects");
	TArray<const FModuleTable*> Modules = GetCollectedModules();
	Modules.RemoveAll(
		[Module](const FModuleTable* Table) { return *Table->Slot || (!Module.IsNone() && Module != Table->Name); });
	if (!Modules.IsEmpty())
	{
		ProcessModules(Modules);
		NotifyConfigOfNewTypes();
	}
}
