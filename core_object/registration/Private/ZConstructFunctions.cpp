// The bodies of the generated Z_Construct functions. Asking for a type's package is what brings its module in, so
// each asks for that first, and then looks again whether its type has been made meanwhile.

#include "ModuleRegistry.h"
#include "ObjectAccess.h"
#include "ObjectTable.h"
#include "TypeBuilder.h"
#include "UObject/Package.h"

namespace ZConstruct::Detail
{
template <class TTable>
static UPackage* PackageOf(const TTable& Table, const char* CppName)
{
	RequireObjectSystem("Using a reflected type for the first time", CppName);
	return Table.Package();
}

UClass* RegisterClass(const FClassTable& Table)
{
	UPackage* Package = PackageOf(Table, Table.CppName);
	if (!*Table.Slot)
	{
		FTypeBuilder::Register(
			FTypeBuilder::Publish(Table.Slot, FTypeBuilder::NewType<UClass>(Package, Table.Name)), Table);
	}
	return *Table.Slot;
}

UClass* ConstructClass(const FClassTable& Table)
{
	UClass* Class = *Table.Slot ? *Table.Slot : RegisterClass(Table);
	if (!FTypeBuilder::IsConstructed(Class))
	{
		FTypeBuilder::Construct(Class, Table);
	}
	return Class;
}

UFunction* ConstructFunction(const FClassTable& Table, int32 Index)
{
	UField* Function = ConstructClass(Table)->Children;
	for (; Index > 0; --Index)
	{
		Function = Function->Next;
	}
	return static_cast<UFunction*>(Function);
}

UScriptStruct* ConstructStruct(const FStructTable& Table)
{
	UPackage* Package = *Table.Slot ? nullptr : PackageOf(Table, Table.CppName);
	// Its depth comes from its parent's, and the parent may in turn hold an array of this struct.
	if (!*Table.Slot && Table.Super)
	{
		Table.Super();
	}
	if (!*Table.Slot)
	{
		FTypeBuilder::Construct(
			FTypeBuilder::Publish(Table.Slot, FTypeBuilder::NewType<UScriptStruct>(Package, Table.Name)), Table);
	}
	return *Table.Slot;
}

UEnum* ConstructEnum(const FEnumTable& Table)
{
	UPackage* Package = *Table.Slot ? nullptr : PackageOf(Table, Table.CppName);
	if (!*Table.Slot)
	{
		FTypeBuilder::Construct(
			FTypeBuilder::Publish(Table.Slot, FTypeBuilder::NewType<UEnum>(Package, Table.Name)), Table);
		RememberEnum(Table);
	}
	return *Table.Slot;
}

UFunction* ConstructDelegate(const FDelegateTable& Table)
{
	UPackage* Package = *Table.Slot ? nullptr : PackageOf(Table, Table.Signature.Name);
	if (*Table.Slot)
	{
		return *Table.Slot;
	}
	// A delegate from a header that zht does not process has a table in each file that uses it.
	if (auto* Twin = Cast<UDelegateFunction>(GObjectTable.Find(Package, Table.Signature.Name)))
	{
		return FTypeBuilder::Publish<UFunction>(Table.Slot, Twin);
	}
	auto* Signature = FTypeBuilder::NewType<UDelegateFunction>(Package, Table.Signature.Name);
	FTypeBuilder::Construct(FTypeBuilder::Publish<UFunction>(Table.Slot, Signature), Table.Signature);
	FTypeBuilder::GetNewTypes().Delegates.Add(Signature);
	return Signature;
}
}
