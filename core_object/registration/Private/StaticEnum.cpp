// An enum cannot have a member function, and a nested one cannot be forward-declared, so StaticEnum<T> finds its
// UEnum through the name that the compiler gives T.

#include "Misc/ScopeLock.h"
#include "ModuleRegistry.h"
#include "ObjectAccess.h"
#include "ObjectTable.h"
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

/** Whether Full is Spelt, but for scopes that Spelt leaves out. Compilers differ over naming inline namespaces. */
static bool IsSameNameWithMoreScopes(FStringView Full, FStringView Spelt)
{
	TArray<FString> FullParts;
	TArray<FString> SpeltParts;
	FString(Full).ParseIntoArray(FullParts, TEXT("::"));
	FString(Spelt).ParseIntoArray(SpeltParts, TEXT("::"));
	int32 Matched = 0;
	for (const FString& Part : FullParts)
	{
		Matched += Matched < SpeltParts.Num() && Part.Equals(SpeltParts[Matched]) ? 1 : 0;
	}
	return Matched == SpeltParts.Num() && FullParts.Last().Equals(SpeltParts.Last());
}

static const FEnumTable* FindEnumTable(FStringView CppName, bool bExact)
{
	const FScopeLock Guard(&GObjectTable.Lock);
	for (const FEnumTable* Table : GetEnumTables())
	{
		if (bExact ? CppName.Equals(Table->CppName)
				   : IsSameNameWithMoreScopes(Table->CppName, CppName)
					|| IsSameNameWithMoreScopes(CppName, Table->CppName))
		{
			return Table;
		}
	}
	return nullptr;
}

UEnum* const* FindEnumSlot(const char* Signature)
{
	// Both compilers end the signature with "T = <name>]".
	FStringView CppName = Signature;
	CppName = CppName.RightChop(CppName.Find(TEXT("T = ")) + 4).LeftChop(1);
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
