#include "TypeBuilder.h"

#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "UObject/NamePrefetch.h"
#include "UObject/Package.h"
#include "UObject/PropertyBuilder.h"

namespace ZConstruct::Detail
{
static TArray<void**>& GetSlots()
{
	static auto* const Slots = new TArray<void**>();
	return *Slots;
}

void FTypeBuilder::RememberSlot(void** Slot)
{
	GetSlots().Add(Slot);
}

void FTypeBuilder::ClearSlots()
{
	for (void** Slot : GetSlots())
	{
		*Slot = nullptr;
	}
	GetSlots().Empty();
}

TArray<void**> FTypeBuilder::TakeSlotsOf(const UPackage* Package)
{
	const auto IsOwn = [Package](void** Slot) { return static_cast<const UObject*>(*Slot)->GetPackage() == Package; };
	TArray<void**> Taken = GetSlots().FilterByPredicate(IsOwn);
	GetSlots().RemoveAll(IsOwn);
	return Taken;
}

FNewTypes& FTypeBuilder::GetNewTypes()
{
	static auto* const Types = new FNewTypes();
	return *Types;
}

UObject* FTypeBuilder::NewType(
	UClass* Class, SIZE_T Size, UClass::ClassConstructorType Construct, UObject* Outer, FName Name)
{
	if (const UObject* Holder = Name.IsNone() ? nullptr : GObjectTable.Find(Outer, Name))
	{
		FatalError("Cannot register the %s %s: %s has that name. Rename one of them.", *Class->GetName(),
			*Name.ToString(), *Holder->GetFullName());
	}
	return FObjectAccess::RunConstructor(
		GObjectHeap.Allocate(Size), Construct, {Class, Outer, Name, RF_Public | RF_MarkAsNative | RF_Transient});
}

void FTypeBuilder::Register(UClass* Class, const FClassTable& Table)
{
	UClass* Parent = Table.Super ? Table.Super() : nullptr;
	Class->SetSuperStruct(Parent);
	Class->Table = &Table;
	Class->CppName = Table.CppName;
	Class->PropertiesSize = static_cast<int32>(Table.Size);
	Class->MinAlignment = static_cast<int32>(Table.Alignment);

	const uint32 Inherited = Parent ? Parent->ClassFlags & CLASS_Inherit : CLASS_None;
	const uint32 Implied = CLASS_Native | (Table.Construct ? CLASS_None : CLASS_Abstract);
	Class->ClassFlags = static_cast<EClassFlags>(((Inherited & ~Table.ClearedFlags) | Table.Flags | Implied));
	Class->ClassConfigName = Table.ConfigName ? FName(Table.ConfigName) : Parent->ClassConfigName;
	GetNewTypes().Classes.Add(Class);
}

/** In a large program the name table outgrows the cache, and each new name would wait for memory in turn. */
template <class TRow>
static void PrefetchNames(TTableSpan<TRow> Rows)
{
	for (const TRow& Row : Rows)
	{
		PrefetchName(Row.Name);
	}
}

void FTypeBuilder::Construct(UClass* Class, const FClassTable& Table)
{
	PrefetchNames(Table.Properties);
	PrefetchNames(Table.Functions);
	Class->bConstructed = true;
	UClass* Parent = Class->GetSuperClass();
	if (Parent)
	{
		ConstructClass(*Parent->Table);
	}
	Class->ClassWithin = Table.Within ? Table.Within() : Parent ? Parent->ClassWithin : Class;
	Class->SetMetaDataText(Table.MetaData);
	Class->ChildProperties = BuildProperties(Table.Properties, Class);

	UField** Tail = &Class->Children;
	for (const FFunctionTable& Row : Table.Functions)
	{
		auto* Function = NewType<UFunction>(Class, Row.Name);
		Construct(Function, Row);
		*Tail = Function;
		Tail = &Function->Next;
	}
	for (const FInterfaceTable& Row : Table.Interfaces)
	{
		Class->Interfaces.Add({Row.Class(), Row.Cast});
	}
}

void FTypeBuilder::Construct(UFunction* Function, const FFunctionTable& Table)
{
	Function->Table = &Table;
	Function->FunctionFlags = static_cast<EFunctionFlags>(Table.Flags);
	Function->SetMetaDataText(Table.MetaData);
	Function->ChildProperties = BuildProperties(Table.Parameters, Function);
}

void FTypeBuilder::Bind(UClass* Class)
{
	const FClassTable& Table = *Class->Table;
	const UClass* Parent = Class->GetSuperClass();
	Class->ClassConstructor = Table.Construct;
	Class->ClassAddReferencedObjects =
		Table.AddReferencedObjects || !Parent ? Table.AddReferencedObjects : Parent->ClassAddReferencedObjects;
	for (UField* Field = Class->Children; Field; Field = Field->Next)
	{
		auto* Function = static_cast<UFunction*>(Field);
		Function->NativeFunc = Function->Table->Thunk;
	}
}

static EStructFlags FlagsImpliedBy(const FCppStructOps& Ops)
{
	const auto If = [](bool bCondition, EStructFlags Flag) { return bCondition ? Flag : STRUCT_NoFlags; };
	return STRUCT_Native | If(Ops.bPlainOldData, STRUCT_IsPlainOldData)
		| If(Ops.bZeroConstructor, STRUCT_ZeroConstructor) | If(!Ops.Destruct, STRUCT_NoDestructor)
		| If(Ops.CopyAssign, STRUCT_CopyNative) | If(Ops.Identical, STRUCT_IdenticalNative)
		| If(Ops.ExportTextItem, STRUCT_ExportTextItemNative) | If(Ops.ImportTextItem, STRUCT_ImportTextItemNative)
		| If(Ops.Serialize, STRUCT_SerializeNative) | If(Ops.PostSerialize, STRUCT_PostSerializeNative)
		| If(Ops.NetSerialize, STRUCT_NetSerializeNative)
		| If(Ops.bNetSharedSerialization, STRUCT_NetSharedSerialization)
		| If(Ops.AddStructReferencedObjects, STRUCT_AddStructReferencedObjects);
}

void FTypeBuilder::Construct(UScriptStruct* Struct, const FStructTable& Table)
{
	// First what a property of this type needs, since the struct may hold an array of itself.
	Struct->Ops = Table.Ops;
	Struct->CppName = Table.CppName;
	Struct->PropertiesSize = Table.Ops->Size;
	Struct->MinAlignment = Table.Ops->Alignment;
	Struct->StructFlags = static_cast<EStructFlags>(Table.Flags) | FlagsImpliedBy(*Table.Ops);
	Struct->SetMetaDataText(Table.MetaData);
	GetNewTypes().Structs.Add(Struct);

	if (UScriptStruct* Parent = Table.Super ? Table.Super() : nullptr)
	{
		Struct->SetSuperStruct(Parent);
		Struct->StructFlags |= Parent->StructFlags & STRUCT_Inherit;
	}
	Struct->ChildProperties = BuildProperties(Table.Properties, Struct);
}

void FTypeBuilder::Construct(UEnum* Enum, const FEnumTable& Table)
{
	Enum->CppType = Table.CppName;
	Enum->CppForm = static_cast<UEnum::ECppForm>(Table.Form);
	Enum->EnumFlags = Table.Flags;
	Enum->SetMetaDataText(Table.MetaData);
	Enum->EntryMetaData = new UEnum::FEntryMetaData[Table.Values.Num + 1];
	for (const FEnumeratorTable& Row : Table.Values)
	{
		Enum->bHasAliases |= !Enum->Entries.IsEmpty() && Row.Value <= Enum->Entries.Last().Value;
		Enum->EntryMetaData[Enum->Entries.Num()].SetMetaDataText(Row.MetaData);
		Enum->Entries.Add({FName(Enum->GenerateFullEnumName(Row.Name)), Row.Value});
	}

	const FString MaxName = Enum->GenerateEnumPrefix() + TEXT("_MAX");
	const bool bHasMax = Enum->GetIndexByNameString(MaxName) != INDEX_NONE
		|| Enum->GetIndexByNameString(TEXT("MAX"), EGetByNameFlags::CaseSensitive) != INDEX_NONE;
	if (const int64 Largest = Enum->GetMaxEnumValue(); !bHasMax && Largest < INT64_MAX)
	{
		Enum->EntryMetaData[Enum->Entries.Num()].SetMetaDataText("Hidden\0\0");
		Enum->Entries.Add({FName(Enum->GenerateFullEnumName(*MaxName)), Table.Values.Num == 0 ? 0 : Largest + 1});
	}
	GetNewTypes().Enums.Add(Enum);
}
}
