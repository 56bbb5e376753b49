// An enum cannot have a member function, and a nested one cannot be forward-declared, so StaticEnum<T> finds its
// UEnum through the name that the compiler gives T.

#include "Misc/ScopeLock.h"
#include "ModuleRegistry.h"
#include "ObjectAccess.h"
#include "ObjectTable.h"
#include "Templates/TypeSpelling.h"
#include "UObject/TypeRegistration.h"

namespace ZConstruct::Detail
{
static TArray<const FEnumTable*>& GetEnumTables()
{
	static auto* const Tables = new TArray<const FEnumTable*>();
	return *Tables;
}

void RememberEnum(const FEnumTable& Table)
{
	GetEnumTables().Add(&Table);
}

void ForgetEnums()
{
	GetEnumTables().Empty();
}

void ForgetUnregisteredEnums()
{
	const FScopeLock Guard(&GObjectTable.Lock);
	GetEnumTables().RemoveAll([](const FEnumTable* Table) { return !*Table->Slot; });
}

static const FEnumTable* FindEnumTable(FStringView CppName, bool bExact)
{
	const FScopeLock Guard(&GObjectTable.Lock);
	for (const FEnumTable* Table : GetEnumTables())
	{
		if (bExact ? CppName.Equals(Table->CppName) : MayNameSameType(Table->CppName, CppName))
		{
			return Table;
		}
	}
	return nullptr;
}

UEnum* const* FindEnumSlot(const char* Signature)
{
	FStringView CppName = TypeNameIn(Signature);
	CppName.RemovePrefix(CppName.StartsWith(TEXT("const ")) ? 6 : 0);

	const FEnumTable* Table = FindEnumTable(CppName, true);
	if (!Table && (IsInGameThread() || GObjectSystemState == EObjectSystemState::Stopped))
	{
		RequireObjectSystem("Using a reflected type for the first time", *FString(CppName));
		ProcessNewlyLoadedUObjects();
		Table = FindEnumTable(CppName, true);
	}
	Table = Table ? Table : FindEnumTable(CppName, false);
	if (!Table)
	{
		FatalError("StaticEnum<%s>: no module has such an enum. Mark it with UENUM().", *FString(CppName));
	}
	return Table->Slot;
}
}
