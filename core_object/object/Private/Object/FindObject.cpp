#include "Misc/ScopeLock.h"
#include "ObjectAccess.h"
#include "ObjectTable.h"
#include "TypeTable.h"
#include "UObject/Package.h"
#include "UObject/UObjectGlobals.h"

using namespace ZConstruct::Detail;

bool UObjectInitialized()
{
	return GObjectSystemState != EObjectSystemState::Stopped;
}

UPackage* GetTransientPackage()
{
	if (UNLIKELY(!GObjectTable.TransientPackage))
	{
		RequireObjectSystem("Creating an object", "GetTransientPackage");
	}
	return GObjectTable.TransientPackage;
}

UObject* GetTransientPackageAsObject()
{
	return GetTransientPackage();
}

UPackage* CreatePackage(const TCHAR* PackageName)
{
	const FName Name(PackageName);
	UPackage* Existing = FindObjectFast<UPackage>(nullptr, Name);
	return Existing ? Existing : NewObject<UPackage>(nullptr, Name, RF_Public);
}

UPackage* FindPackage(UObject* Outer, const TCHAR* PackageName)
{
	return FindObject<UPackage>(Outer, PackageName);
}

FName MakeUniqueObjectName(const UObject* Outer, const UClass* Class, FName BaseName)
{
	const bool bNeedsOuter = !Outer && !Class->IsChildOf<UPackage>();
	return GObjectTable.MakeUniqueName(bNeedsOuter ? GetTransientPackage() : Outer, Class, BaseName);
}

static FORCEINLINE bool IsOfClass(const UObject* Object, const UClass* Class, bool bExactClass)
{
	return !Class || Object->GetClass() == Class || (!bExactClass && Object->IsA(Class));
}

static bool IsFindable(const UObject* Object, const UClass* Class, bool bExactClass)
{
	return IsValid(Object) && IsOfClass(Object, Class, bExactClass)
		&& (IsInGameThread() || !Object->HasAnyFlags(RF_NeedInitialization));
}

UObject* StaticFindObjectFast(const UClass* Class, const UObject* Outer, FName Name, FExactClass bExactClass)
{
	const FScopeLock Guard(&GObjectTable.Lock);
	UObject* Object = GObjectTable.Find(Outer, Name);
	return IsFindable(Object, Class, bExactClass) ? Object : nullptr;
}

// A name may itself hold a dot or colon, so a part that names nothing is tried again together with the next one.
static UObject* ResolvePath(const UObject* Outer, FStringView Path)
{
	int32 Start = 0;
	for (int32 End = 0; End <= Path.Len(); ++End)
	{
		if (End < Path.Len() && Path[End] != '.' && Path[End] != ':')
		{
			continue;
		}
		if (UObject* Found = GObjectTable.Find(Outer, FName(Path.Mid(Start, End - Start), FNAME_Find)))
		{
			if (End == Path.Len())
			{
				return Found;
			}
			Outer = Found;
			Start = End + 1;
		}
	}
	return nullptr;
}

UObject* StaticFindObject(const UClass* Class, const UObject* Outer, FStringView Path, FExactClass bExactClass)
{
	if (UNLIKELY(Outer == ANY_PACKAGE))
	{
		return StaticFindFirstObject(
			Class, Path, bExactClass ? EFindFirstObjectOptions::ExactClass : EFindFirstObjectOptions::None);
	}
	Path = Path.TrimStartAndEnd();
	if (int32 Quote = 0; Path.EndsWith('\'') && Path.FindChar('\'', Quote))
	{
		Path = Path.RightChop(Quote + 1).LeftChop(1);
	}
	const FScopeLock Guard(&GObjectTable.Lock);
	UObject* Object = ResolvePath(Path.StartsWith('/') ? nullptr : Outer, Path);
	return IsFindable(Object, Class, bExactClass) ? Object : nullptr;
}

UObject* StaticFindObjectChecked(const UClass* Class, const UObject* Outer, FStringView Path, FExactClass bExactClass)
{
	UObject* Object = StaticFindObject(Class, Outer, Path, bExactClass);
	if (!Object)
	{
		FatalError("There is no %s at '%s' in %s.", Class ? *Class->GetName() : "object", *FString(Path),
			Outer && Outer != ANY_PACKAGE ? *Outer->GetPathName() : "any package");
	}
	return Object;
}

static FString CppNameOf(const UField* Type)
{
	if (const auto* Class = Cast<UClass>(Type))
	{
		return FObjectAccess::GetCppName(Class);
	}
	const auto* Struct = Cast<UScriptStruct>(Type);
	return Struct ? Struct->GetStructCPPName() : CastChecked<UEnum>(Type)->CppType;
}

static UObject* FindTypeByCppName(const UClass* Class, FStringView CppName, bool bExactClass)
{
	int32 Colon = INDEX_NONE;
	CppName.FindLastChar(':', Colon);
	const FStringView Unqualified = CppName.RightChop(Colon + 1);
	const auto Matches = [&](const UField* Type)
	{
		const FString Actual = TEXT("::") + CppNameOf(Type);
		return IsOfClass(Type, Class, bExactClass) && Actual.EndsWith(TEXT("::") + FString(CppName));
	};
	UObject* Found = GTypeTable.Find(FName(Unqualified.RightChop(1), FNAME_Find), Matches);
	return Found ? Found : GTypeTable.Find(FName(Unqualified, FNAME_Find), Matches);
}

static FORCENOINLINE UObject* FindFirstObjectSlow(
	const UClass* Class, FStringView Name, EFindFirstObjectOptions Options)
{
	const bool bExactClass = EnumHasAnyFlags(Options, EFindFirstObjectOptions::ExactClass);
	if (Name.Contains(TEXT("/")))
	{
		return StaticFindObject(Class, nullptr, Name, bExactClass);
	}

	const FName Wanted(Name, FNAME_Find);
	const bool bTypesOnly = Class && Class != UStruct::Z_Class
		&& (Class->IsChildOf<UClass>() || Class->IsChildOf<UScriptStruct>() || Class->IsChildOf<UEnum>());
	const auto FindOtherThan = [&](const UObject* Excluded) -> UObject*
	{
		const auto Matches = [&](const UObject* Object)
		{ return Object != Excluded && Object->GetFName() == Wanted && IsFindable(Object, Class, bExactClass); };
		UObject* Type = GTypeTable.Find(Wanted, Matches);
		return Type || bTypesOnly || Wanted.IsNone() ? Type : GObjectTable.FindFirst(Matches);
	};

	UObject* Found = FindOtherThan(nullptr);
	if (Found && EnumHasAnyFlags(Options, EFindFirstObjectOptions::EnsureIfAmbiguous))
	{
		const UObject* Other = FindOtherThan(Found);
		ensureAlwaysMsgf(!Other, "Both %s and %s have that name", *Found->GetPathName(), *Other->GetPathName());
	}
	return Found ? Found : FindTypeByCppName(Class, Name, bExactClass);
}

UObject* StaticFindFirstObject(const UClass* Class, FStringView Name, EFindFirstObjectOptions Options)
{
	if (LIKELY(Options == EFindFirstObjectOptions::None))
	{
		const auto Matches = [Class](const UField* Type) { return IsOfClass(Type, Class, false); };
		if (UObject* Type = GTypeTable.Find(FName(Name, FNAME_Find), Matches))
		{
			return Type;
		}
	}
	return FindFirstObjectSlow(Class, Name, Options);
}
